// The build at a glance: each skill with its level and its chips.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

Rect skill_row(Rect first, int slot);
void draw_skill_rows(Canvas& canvas, const RunContext& run, Rect first, std::optional<int> focus = {});

}  // namespace sg::gauntlet
