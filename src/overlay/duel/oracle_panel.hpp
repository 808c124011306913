// The overlay's view into the Oracle: its odds for the round just played, never for the one to come.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

void put_oracle(const PanelTools& tools);

}  // namespace sg
