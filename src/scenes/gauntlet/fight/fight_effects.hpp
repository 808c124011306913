// Effects of a round: damage numbers, a special's beam, and expired affixes falling off.
#pragma once

#include "engine/entity.hpp"
#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

// Also plays their sounds.
void spawn_effects(const RunContext& run, const RoundReport& report, Entities& entities);

}  // namespace sg::gauntlet
