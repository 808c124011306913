// The overlay's Law tab: the choice of law, its state, and a plot of the solver's worst cases.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

void put_vault_law(const PanelTools& tools);
void put_worst_case_graph(const PanelTools& tools);
// Returns a solver's cost as the player reads it.
std::string worst_case_text(const Catalogue& text, int cost);

}  // namespace sg
