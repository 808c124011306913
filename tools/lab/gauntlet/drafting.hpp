// Judges cards by trying each build in a few imagined fights, so that a new affix needs no code here.
#pragma once

#include "core/gauntlet/run_view.hpp"

namespace sg::lab {

// For each card on offer, about the share by which it cuts the health that the rest of the run will cost.
// A Heal gets 0. With `only`, the imagined player never throws anything else.
std::vector<double> card_gains(const gauntlet::Content& content, const gauntlet::RunView& view,
                               std::optional<Throw> only);

}  // namespace sg::lab
