// Who beats whom, beside the hands: a row for each gesture, followed by the gestures that it beats.
#pragma once

#include "core/duel/rule_set.hpp"
#include "scenes/screen.hpp"

namespace sg {

class BeatsChart {
public:
    BeatsChart(const Catalogue& text, SharedRules rules) : text_(text), rules_(std::move(rules)) {}

    // Returns the scale at which the hands keep clear of the chart.
    static float room_for_hands(const RuleSet& rules);
    void step() { seconds_ += step_seconds; }
    // Draws nothing for fewer than five gestures. Starts on the `first` side, and goes on to the other if the
    // rows need it or if `both_sides` is set. Rows that still do not fit take turns. `last` lights its
    // victory.
    void draw(Canvas& canvas, Side first, bool both_sides, std::optional<Exchange> last) const;

private:
    struct Row {
        Throw winner;
        std::vector<std::pair<Throw, Vec2>> losers;  // each with its centre, from the row's top left corner
        float height = 0;
    };
    using Column = std::vector<Row>;

    float cell_width(Canvas& canvas) const;
    std::vector<Column> lay_out(float cell) const;
    void draw_column(Canvas& canvas, const Column& column, Side side, float cell, const Victory* lit) const;

    const Catalogue& text_;
    SharedRules rules_;
    float seconds_ = 0;
};

}  // namespace sg
