// A simulated player's choices within a round, from the damage that the screen forecasts.
#pragma once

#include "core/gauntlet/fight.hpp"
#include "lab/gauntlet/habit_reader.hpp"

namespace sg::lab {

// The slot of the special to have armed, if any.
std::optional<int> special_to_arm(const gauntlet::Content& content, const gauntlet::Hero& hero,
                                  const gauntlet::Fight& fight);
// Allows for the throw that the fight shows ruled out.
Throw best_throw(const gauntlet::Content& content, const gauntlet::Hero& hero, const gauntlet::Fight& fight,
                 ThrowOdds odds);

}  // namespace sg::lab
