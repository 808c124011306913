// The overlay's Duel tabs, and their graph.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

void put_duel_tuning(const PanelTools& tools);
void put_duel_stats(const PanelTools& tools);
// What the Oracle expected in the last round, never in the coming one.
void put_oracle_odds(const PanelTools& tools);
void put_duel_graph(const PanelTools& tools);

}  // namespace sg
