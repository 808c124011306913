// The overlay's moves, which change a run outside its rules.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

inline constexpr int longest_tuned_affix = 99;

// False, with nothing changed, for a move that does not apply or is past a limit. Else the run is now custom.
bool tune(RunView& view, const Content& content, const Move& move);

}  // namespace sg::gauntlet
