// Rates draft cards by simulating a few scripted fights, so that a new affix needs no code here.
#pragma once

#include "core/gauntlet/run_view.hpp"

namespace sg::lab {

// For each card on offer, estimates the share of future health loss that taking it would prevent.
// A Heal card gets 0. If `only` is set, the simulated player always makes that throw.
std::vector<double> card_gains(const gauntlet::Content& content, const gauntlet::RunView& view,
                               std::optional<Throw> only);

}  // namespace sg::lab
