// The overlay's Vault tabs.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

void put_vault_tuning(const PanelTools& tools);
void put_vault_coach(const PanelTools& tools);
void put_vault_graph(const PanelTools& tools);

}  // namespace sg
