// Picks the rounds of a match that are worth replaying, and a hunch about the player.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/duel/match.hpp"
#include "core/opponents/reading.hpp"

namespace sg {

struct Moment {
    enum class Kind : std::uint8_t {
        Call,       // the rival expected the player's throw, and won
        Fooled,     // the rival expected another throw, and lost
        RivalRun,   // the last round of the rival's longest run of wins
        PlayerRun,  // the last round of the player's longest run of wins
        Raise,      // the last raised round that the leader won
        Decider,    // the round that ended the match
    };

    Kind kind = Kind::Call;
    Round round;
    Reading reading;  // only for Call and Fooled
    int run = 0;      // only for the runs: how many wins without a loss
};

struct Recap {
    static constexpr std::size_t most_calls = 3;
    static constexpr std::size_t most_moments = 4;

    std::vector<Moment> moments;  // in the order played
    // The player's most marked simple pattern in this match. It may be luck. It never disagrees with a
    // reason that is shown beside it.
    std::optional<Pattern> hunch;
};

// `readings` is keyed by round number. It is empty for a rival that gives no reasons, and the recap then says
// nothing of what that rival thought.
Recap recap_of(const Match& match, std::span<const Round> rounds, const std::map<int, Reading>& readings,
               const RuleSet& rules);

}  // namespace sg
