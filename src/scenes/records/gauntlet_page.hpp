// Gauntlet's records: runs won, the tiers that are open, the habits worked out and the high scores.
#pragma once

#include "scenes/records/page.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg {

class GauntletPage final : public Page {
public:
    GauntletPage(const Context& ctx, const gauntlet::LiveGauntlet& live) : Page(ctx), live_(live) {}

    std::string_view title_id() const override { return "menu.gauntlet"; }
    bool is_by_rule_set() const override { return false; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void draw(Canvas& canvas, float grown) const override;

private:
    // With faulty content files there may be no enemies to show.
    bool has_bestiary() const { return !live_.progress().bestiary.empty() && !live_.fault(); }
    void draw_runs(Canvas& canvas, Rect card, float grown) const;
    void draw_habits(Canvas& canvas, Rect card) const;

    const gauntlet::LiveGauntlet& live_;
};

}  // namespace sg
