// The enemy's family of habits, as cards that the player can call.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

void draw_habit_cards(Canvas& canvas, const RunContext& run, std::optional<int> selected);

}  // namespace sg::gauntlet
