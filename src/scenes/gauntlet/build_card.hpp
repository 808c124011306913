// Draws the build that a run ended with, and says how the run ended. For the summary and the history.
#pragma once

#include "core/gauntlet/progress.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg::gauntlet {

// Leaves out entries that the content no longer has. Needs a card of at least 448 by 400.
void draw_build_card(Canvas& canvas, const Catalogue& text, const Content& content, const FinalBuild& build,
                     Rect card);
// Returns a sentence such as "Act 2, floor 3: Crab got the better of you."
std::string ending_of(const Catalogue& text, const Content& content, const RunResult& result);

}  // namespace sg::gauntlet
