// Draws a tournament bracket, with the final in the middle.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/screen.hpp"

namespace sg {

// Draws the bracket, with the winner of pairing `advancing` moving to their next place as `travelled` goes
// from 0 to 1.
void draw_bracket_chart(Canvas& canvas, const Catalogue& text, const Bracket& bracket, int advancing,
                        float travelled);

}  // namespace sg
