// What a fight says in words: why the last round went as it did, and what is worth knowing now.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

struct Remark {
    std::string words;
    Color tint = theme::edge;
};

// "Paper beats rock · Laser fired · Armour blocked 20".
std::string round_story(const RunContext& run, const RoundReport& report);
// A remark on a new affix, a feint, or (against the first enemy) the next lesson. Empty if there is nothing
// to say.
Remark remark_on(const RunContext& run);

}  // namespace sg::gauntlet
