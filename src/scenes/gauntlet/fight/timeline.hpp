// The last rounds, this round and the stakes ahead, as one strip.
#pragma once

#include "scenes/gauntlet/fight/fight_art.hpp"

namespace sg::gauntlet {

// `arrived` goes from 0 to 1 as the strip moves on by a round.
void draw_timeline(Canvas& canvas, const RunContext& run, float arrived);

}  // namespace sg::gauntlet
