// A simulated player's choices within a round, from the damage that the screen forecasts.
#pragma once

#include "core/gauntlet/fight.hpp"
#include "lab/gauntlet/habit_reader.hpp"

namespace sg::lab {

// The slot of the special that should be armed this round, if any.
std::optional<int> special_to_arm(const gauntlet::Content& content, const gauntlet::Hero& hero,
                                  const gauntlet::Fight& fight);
// The throw with the best expected result. Ignores an enemy throw that the fight shows as ruled out.
Throw best_throw(const gauntlet::Content& content, const gauntlet::Hero& hero, const gauntlet::Fight& fight,
                 ThrowOdds odds);

}  // namespace sg::lab
