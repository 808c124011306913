// The score, the streak and the recent rounds, as far as they have been revealed.
#pragma once

#include <deque>

#include "scenes/screen.hpp"

namespace sg {

class Scoreboard {
public:
    Scoreboard(const Context& context, Tweens& tweens) : context_(context), tweens_(tweens) {}

    void reset();
    void add(const RoundSaved& saved);
    void draw(Canvas& canvas) const;

private:
    void draw_score(Canvas& canvas, Side side) const;
    void draw_streak(Canvas& canvas) const;
    void draw_recent(Canvas& canvas) const;

    const Context& context_;
    Tweens& tweens_;
    Score score_;
    Score earlier_score_;
    int rounds_ = 0;
    int streak_ = 0;
    std::deque<Exchange> recent_;  // newest first
    float rolled_ = 1;
};

}  // namespace sg
