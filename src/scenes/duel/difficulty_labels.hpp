// Labels that show the Duel's difficulty, and how the "Match me" setting changed it.
#pragma once

#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

// Returns the set-up screen's text for the difficulty at which a match in `format` would start.
std::string opening_terms(const Catalogue& text, const LiveDuel& duel, Format format);

// The labels update only when a round is revealed. An earlier change of difficulty would give its result
// away.
class DifficultyLabels {
public:
    explicit DifficultyLabels(const Context& context) : context_(context) {}

    // Updates the labels to this match state. Call between rounds.
    void follow(const Match& match) { match_ = match; }
    // Updates the labels for a round. Call when the round is revealed.
    void add(const RoundSaved& saved);
    // Counts down the note's time on screen. Do not call it while the result screen covers the note.
    void step() { seconds_left_ = std::max(0.0F, seconds_left_ - step_seconds); }

    // Returns the scoreboard's note: "Custom 80%", "Custom" or an empty string.
    std::string custom_note() const;
    // Draws a note beside the score for a few seconds, saying why "Match me" changed the difficulty.
    void draw(Canvas& canvas, const LiveDuel& duel) const;

private:
    const Context& context_;
    Match match_;
    Notice notice_;
    float seconds_left_ = 0;
};

}  // namespace sg
