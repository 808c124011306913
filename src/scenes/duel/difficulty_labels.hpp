// Words about the Duel's difficulty: what is in force, and what Match me did to it.
#pragma once

#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

// For the set-up screen: how a match in `format` would start.
std::string opening_terms(const Catalogue& text, const LiveDuel& duel, Format format);

// These follow the animation and not the match, so that a change by Match me cannot give a result away early.
class DifficultyLabels {
public:
    explicit DifficultyLabels(const Context& context) : context_(context) {}

    // Call between rounds.
    void follow(const Match& match) { match_ = match; }
    // Call as the round is revealed.
    void add(const RoundSaved& saved);
    // Call only while the Duel is on top, so that the result screen does not use up the time to read it.
    void step() { seconds_left_ = std::max(0.0F, seconds_left_ - step_seconds); }

    // For the scoreboard: "Custom 80%", "Custom" or nothing.
    std::string custom_note() const;
    // Says for a few seconds, beside the score, why Match me changed the difficulty.
    void draw(Canvas& canvas, const LiveDuel& duel) const;

private:
    const Context& context_;
    Match match_;
    Notice notice_;
    float seconds_left_ = 0;
};

}  // namespace sg
