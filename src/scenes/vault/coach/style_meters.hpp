// The coach's figures on a classic game's style: the probability of each, and the evidence.
#pragma once

#include "core/vault/coach/coach.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg {

// Draws three columns across `area`. `entropy` is as from `recent_entropy`.
void draw_style_meters(Canvas& canvas, const Catalogue& text, const StyleReading& reading,
                       std::optional<double> entropy, Rect area);

}  // namespace sg
