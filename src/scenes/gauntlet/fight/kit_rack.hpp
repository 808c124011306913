// The player's specials, gadgets and relics in a fight.
#pragma once

#include "scenes/gauntlet/fight/fight_art.hpp"

namespace sg::gauntlet {

// Returns the slot of the first special after the armed one that is ready.
std::optional<int> next_ready_special(const RunView& view);

// With `prompted`, the special that Confirm would arm shows that button.
void draw_kit(Canvas& canvas, const RunContext& run, bool prompted, const Jump& jump);

}  // namespace sg::gauntlet
