// A bracket drawn from both sides toward the final.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/screen.hpp"

namespace sg {

// Animates the winner of pairing `advancing` toward their next place. `travelled` runs from 0 to 1.
void draw_bracket_chart(Canvas& canvas, const Catalogue& text, const Bracket& bracket, int advancing,
                        float travelled);

}  // namespace sg
