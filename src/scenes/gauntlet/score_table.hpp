// Gauntlet's ten best runs, for its lobby and for Records.
#pragma once

#include "core/gauntlet/progress.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg::gauntlet {

// Draws a run's initials, score, reach and date.
void draw_result_row(Canvas& canvas, const Catalogue& text, const RunResult& run, Rect row, Color tint);
void draw_score_table(Canvas& canvas, const Catalogue& text, const Progress& progress, Rect card);

}  // namespace sg::gauntlet
