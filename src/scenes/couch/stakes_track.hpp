// The stakes of the next rounds of a couch bout, and what they mean.
#pragma once

#include "core/versus/bout.hpp"
#include "scenes/screen.hpp"

namespace sg {

// Draws the coming round's stake and those after it. They slide into place as `arrived` goes from 0 to 1.
void draw_stakes_track(Canvas& canvas, const Catalogue& text, const Bout& bout, float arrived);
// Says what the coming round is worth, and whose throw is spent.
void draw_stake_words(Canvas& canvas, const Catalogue& text, const Bout& bout);

}  // namespace sg
