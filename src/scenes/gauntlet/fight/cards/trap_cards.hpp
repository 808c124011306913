// Draws the traps of an exposed enemy, under its habit.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

// `dealt` goes from 0 to 1 as new cards slide in.
void draw_trap_cards(Canvas& canvas, const RunContext& run, float dealt);

}  // namespace sg::gauntlet
