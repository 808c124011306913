// Predicts an enemy's next throw from the history on screen, by Bayesian inference over short habits.
#pragma once

#include "core/gauntlet/habit.hpp"

namespace sg::lab {

// The probability of each enemy throw, indexed by Throw. They add up to 1.
using ThrowOdds = std::array<double, 3>;

struct ObservedFight {
    static constexpr int remembered = 8;

    std::span<const gauntlet::FightRound> rounds;  // the last few, oldest first
    int played = 0;                                // rounds in the whole fight
    std::optional<Throw> sign;
    // How many of `rounds` came before a wounded boss may have changed its habit.
    int before_wound = 0;
};

// Predicts the throw that the enemy's habit calls for. The caller must allow for feints.
ThrowOdds read_habit(const ObservedFight& seen);

}  // namespace sg::lab
