// What flies about when a round lands: figures, a special's beam, and chips that fall off.
#pragma once

#include "engine/entity.hpp"
#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

// Sounds too.
void stage_effects(const RunContext& run, const RoundReport& report, Entities& entities);

}  // namespace sg::gauntlet
