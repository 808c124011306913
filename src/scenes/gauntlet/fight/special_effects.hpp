// How each special looks and sounds when it fires.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

// A special without an effect of its own throws its icon at the enemy.
void fire_special(const RunContext& run, int slot, Entities& entities);

}  // namespace sg::gauntlet
