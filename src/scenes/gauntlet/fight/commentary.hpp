// What the fight screen says when nothing has the focus: news of the last turn, a lesson, or a warning.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"
#include "scenes/hands/result_banner.hpp"

namespace sg::gauntlet {

struct Remark {
    std::string words;
    Color tint = theme::edge;
};

// Its words are empty if there is nothing to tell.
Remark remark_on(const RunContext& run);
// Returns the headline for the last turn. What the damage leads to is told only once it has `landed`.
ResultBanner::Message verdict_on(const RunContext& run, const TurnReport& report, bool landed);

}  // namespace sg::gauntlet
