// Replays a match's best moments, one row each, and ends with the Oracle's hunch.
#pragma once

#include "core/duel/recap.hpp"
#include "scenes/screen.hpp"

namespace sg {

class RecapView {
public:
    RecapView(const Context& context, Recap recap, SharedRules rules)
        : context_(context), recap_(std::move(recap)), rules_(std::move(rules)) {}

    void step() { seconds_ += step_seconds; }
    // True if a row gives the rival's reason for that round.
    bool explains(int round) const;
    void draw(Canvas& canvas, Rect area) const;

private:
    std::string sentence(const Moment& moment) const;
    void draw_moment(Canvas& canvas, const Moment& moment, Rect row, float seconds) const;
    void draw_hunch(Canvas& canvas, const Pattern& hunch, Rect row) const;

    const Context& context_;
    Recap recap_;
    SharedRules rules_;
    float seconds_ = 0;
};

}  // namespace sg
