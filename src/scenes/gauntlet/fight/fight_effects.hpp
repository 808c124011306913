// Effects of a round or a call, with their sounds: rising numbers, sparks, and expired affixes falling off.
#pragma once

#include "engine/entity.hpp"
#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

// True if the blow takes a quarter of the enemy's full health.
bool is_big(const Blow& blow, const Foe& foe);
// The first is for when the hands meet or the call is made. The second is for when the payout has ended.
void spawn_impact_effects(const RunContext& run, const TurnReport& report, Entities& entities);
void spawn_landing_effects(const RunContext& run, const TurnReport& report, Entities& entities);

}  // namespace sg::gauntlet
