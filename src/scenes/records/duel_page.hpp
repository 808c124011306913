// Every Duel statistic, as charts.
#pragma once

#include "scenes/records/page.hpp"
#include "scenes/records/throws_card.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

class DuelPage final : public Page {
public:
    DuelPage(const Context& ctx, const LiveDuel& duel, const Records& records);

    std::string_view title_id() const override { return "records.duel"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void draw(Canvas& canvas, float grown) const override;

private:
    void draw_outcomes(Canvas& canvas, Rect card, float grown) const;
    void draw_streak(Canvas& canvas, Rect card, float grown) const;
    void draw_lead(Canvas& canvas, Rect card) const;

    const LiveDuel& duel_;
    const Records& records_;
    ThrowsCard throws_;
};

}  // namespace sg
