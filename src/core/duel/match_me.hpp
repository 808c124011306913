// The "Match me" setting, which adjusts the difficulty to keep the score close.
#pragma once

#include "core/duel/match.hpp"
#include "core/notice.hpp"

namespace sg {

// The player's highest and lowest lead since the difficulty last changed.
struct Swing {
    int high = 0;
    int low = 0;
};

struct MatchMeStep {
    Swing swing;
    int difficulty = full_difficulty;
    std::optional<Notice> reason;  // set only if the difficulty changes
};

// Returns the difficulty to use next. Call after each round, passing the `swing` that the previous call
// returned. If the match is over, the result applies to the next match.
MatchMeStep match_me_after(const Match& match, Swing swing);

}  // namespace sg
