// Every Duel statistic, as charts.
#pragma once

#include "scenes/records/page.hpp"

namespace sg {

class DuelPage final : public Page {
public:
    using Page::Page;

    std::string_view title_id() const override { return "records.duel"; }
    void draw(Canvas& canvas, float grown) const override;

private:
    void draw_outcomes(Canvas& canvas, Rect card, float grown) const;
    void draw_throws(Canvas& canvas, Rect card, float grown) const;
    void draw_streak(Canvas& canvas, Rect card, float grown) const;
    void draw_lead(Canvas& canvas, Rect card) const;
};

}  // namespace sg
