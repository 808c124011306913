// The overlay's moves, which change a run outside its rules.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

inline constexpr int longest_tuned_affix = 99;

// Applies the move and marks the run as custom. Returns false and changes nothing if the move does not apply
// or exceeds a limit.
bool tune(RunView& view, const Content& content, const Move& move);

}  // namespace sg::gauntlet
