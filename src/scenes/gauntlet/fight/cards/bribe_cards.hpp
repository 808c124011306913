// The bribes for a draw and for a loss. They take the place of the habits that a right call has ruled out.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

void draw_bribe_icon(Canvas& canvas, const Content& content, Bribe bribe, Rect area, Color color);
// `arrived` runs from 0 to 1 as a new round's offers slide in.
void draw_bribe_cards(Canvas& canvas, const RunContext& run, float arrived);

}  // namespace sg::gauntlet
