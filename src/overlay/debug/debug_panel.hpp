// The overlay's Debug tab.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

void put_debug_tools(const PanelTools& tools);
// Without the tools, for a game against people.
void put_debug_figures(const PanelTools& tools);
void put_entities(const PanelTools& tools);
// Over the scene, which fills `scene` on screen.
void outline_entities(const PanelTools& tools, Rect scene);

}  // namespace sg
