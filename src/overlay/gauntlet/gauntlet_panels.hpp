// The overlay's Gauntlet tabs: the enemy's numbers, and any affix on any skill.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

void put_enemy_tuning(const PanelTools& tools);
void put_affix_tuning(const PanelTools& tools);
void put_fight_graph(const PanelTools& tools);

}  // namespace sg
