// The overlay's Gauntlet tabs: the enemy's numbers, any affix on any skill, and any relic.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

void put_enemy_tuning(const PanelTools& tools);
void put_affix_tuning(const PanelTools& tools);
void put_relic_tuning(const PanelTools& tools);
void put_fight_graph(const PanelTools& tools);

}  // namespace sg
