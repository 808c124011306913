// The overlay's Duel tabs.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

void put_duel_tuning(const PanelTools& tools);
void put_duel_stats(const PanelTools& tools);

}  // namespace sg
