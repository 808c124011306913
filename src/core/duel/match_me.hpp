// Match me: the rule that moves the difficulty to keep a match close.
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

// Call after each round, with the swing of the step before. At the end of a match, the result is for the
// next.
MatchMeStep match_me_after(const Match& match, Swing swing);

}  // namespace sg
