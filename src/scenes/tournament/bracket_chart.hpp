// A bracket drawn from both sides toward the final.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/screen.hpp"

namespace sg {

// The winner of pairing `advancing` is `travelled` of the way, 0 to 1, to their next place.
void draw_bracket_chart(Canvas& canvas, const Catalogue& text, const Bracket& bracket, int advancing,
                        float travelled);

}  // namespace sg
