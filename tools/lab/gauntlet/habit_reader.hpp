// Works out an enemy's habit from the history on screen, by weighing every short habit against it.
#pragma once

#include "core/gauntlet/habit.hpp"

namespace sg::lab {

// Of the enemy's next throw, by Throw. They add up to 1.
using ThrowOdds = std::array<double, 3>;

struct Sighting {
    static constexpr int remembered = 8;

    std::span<const gauntlet::FightRound> rounds;  // the last few, oldest first
    int played = 0;                                // in the whole fight
    std::optional<Throw> sign;
    // How many of `rounds` came before a wounded boss may have changed its habit.
    int before_wound = 0;
};

// What the habit will throw; a feint is not allowed for.
ThrowOdds read_habit(const Sighting& seen);

}  // namespace sg::lab
