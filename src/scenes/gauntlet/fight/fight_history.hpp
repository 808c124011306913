// The last rounds of a fight side by side, which is where a habit is read.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

// `arrived`, 0 to 1, slides the newest round in.
void draw_history(Canvas& canvas, const RunContext& run, float arrived);

}  // namespace sg::gauntlet
