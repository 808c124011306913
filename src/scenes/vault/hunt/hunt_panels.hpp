// The score, the seal, the legend and the catch rate, as Set the safe and its result draw them.
#pragma once

#include "core/vault/hunt/hunt.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg {

// Draws the player's locks over the grid, and the Oracle's under its face.
void draw_hunt_score(Canvas& canvas, const Catalogue& text, HuntScore score);
// Draws the seal, and under it what the grid's marks mean. `opened` runs from 0 to 1 as the seal opens.
void draw_hunt_legend(Canvas& canvas, const Catalogue& text, float opened);
// Draws, in the grid's place, the seal of a plan that is still hidden.
void draw_sealed_proof(Canvas& canvas, const Catalogue& text, std::string_view hash);
// Draws, in the grid's place, all that a player needs to check the seal.
void draw_hunt_proof(Canvas& canvas, const Catalogue& text, const HuntRound& round);
// Draws the lifetime catch rate above that of chance.
void draw_catch_rate(Canvas& canvas, const Catalogue& text, HuntTotals totals, Rect area);

}  // namespace sg
