// Shows what the next Showdown round is for: a raised stake, and match point.
#pragma once

#include "core/duel/match.hpp"
#include "scenes/screen.hpp"

namespace sg {

// It keeps its own time, so that a press which skips the round's animation does not skip the raise.
class StakeShow {
public:
    explicit StakeShow(const Context& context) : context_(context) {}

    // Announces the next round of this match.
    void show(const Match& match);
    // Ends the announcement, with a burst if a raised round had a winner.
    void settle(Outcome outcome, Entities& entities);
    bool raised() const { return match_.stake > 1; }

    void step() { seconds_ += step_seconds; }
    void draw_behind(Canvas& canvas) const;
    // The chip lies between the hands, so draw it only when nothing else is there.
    void draw(Canvas& canvas, bool with_chip) const;

private:
    float heartbeat(const Look& look) const;
    void draw_sign(Canvas& canvas) const;
    void draw_chip(Canvas& canvas) const;
    void draw_match_point(Canvas& canvas) const;

    const Context& context_;
    Match match_;
    float seconds_ = 0;  // since the raise
};

}  // namespace sg
