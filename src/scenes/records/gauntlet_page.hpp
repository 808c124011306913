// Gauntlet's records: runs won, the tiers that are open, the habits worked out and the high scores.
#pragma once

#include "scenes/records/page.hpp"

namespace sg {

class GauntletPage final : public Page {
public:
    using Page::Page;

    std::string_view title_id() const override { return "menu.gauntlet"; }
    bool is_by_rule_set() const override { return false; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void draw(Canvas& canvas, float grown) const override;

private:
    const gauntlet::LiveGauntlet& live() const { return context.session.gauntlet(); }
    // With faulty content files there may be no enemies to show.
    bool has_bestiary() const { return !live().progress().bestiary.empty() && !live().fault(); }
    void draw_runs(Canvas& canvas, Rect card, float grown) const;
    void draw_habits(Canvas& canvas, Rect card) const;
};

}  // namespace sg
