// Gauntlet's ten best runs, for its lobby and for Records.
#pragma once

#include "core/gauntlet/progress.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg::gauntlet {

void draw_score_table(Canvas& canvas, const Catalogue& text, const Progress& progress, Rect card);

}  // namespace sg::gauntlet
