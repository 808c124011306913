// Draws a vault's pot, and the two cards that ask whether to bank it or risk it.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

// Draws each chamber's reward: in the pot, behind a door, or lost.
void draw_pot(Canvas& canvas, const RunContext& run, Rect area);
void draw_way_out(Canvas& canvas, const RunContext& run, Rect area, bool focused);
void draw_next_door(Canvas& canvas, const RunContext& run, int tries, Rect area, bool focused);

}  // namespace sg::gauntlet
