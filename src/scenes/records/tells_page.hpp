// The page that shows how predictable the player is, and their habits.
#pragma once

#include "core/duel/tells.hpp"
#include "core/oracle/readability.hpp"
#include "scenes/records/page.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

class TellsPage final : public Page {
public:
    TellsPage(const Context& ctx, const LiveDuel& duel, const Records& records)
        : Page(ctx), duel_(duel), records_(records) {}

    std::string_view title_id() const override { return "records.tells"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void step() override;
    void draw(Canvas& canvas, float grown) const override;

private:
    void draw_predictability(Canvas& canvas, Rect card) const;
    void draw_rank(Canvas& canvas, Rect card, float grown) const;
    void draw_foreseen(Canvas& canvas, Rect card, float grown) const;
    void draw_steps(Canvas& canvas, Rect card, float grown) const;
    void draw_openings(Canvas& canvas, Rect card, float grown) const;
    void draw_habits(Canvas& canvas, Rect card, float grown) const;

    float chance() const { return 1 / real(rules_->size()); }

    const LiveDuel& duel_;
    const Records& records_;
    int analysed_edition_ = -1;
    SharedRules rules_;  // the rules under which the analysed rounds were played
    Tells tells_;
    Readability readability_;
    std::vector<float> predictability_;
};

}  // namespace sg
