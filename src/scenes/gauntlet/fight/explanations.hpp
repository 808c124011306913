// The sentence that explains each part of the fight screen.
#pragma once

#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {

// `selected` is true for a habit that one more press would call.
std::string explain(const RunContext& run, Target target, bool selected = false);

}  // namespace sg::gauntlet
