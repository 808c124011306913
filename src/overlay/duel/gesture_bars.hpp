// A bar for each gesture of the rule set in play, or for as many as the overlay has room for.
#pragma once

#include <functional>
#include <optional>

#include "overlay/panel.hpp"

namespace sg {

struct GestureBars {
    std::vector<double> amounts;  // of each gesture
    std::function<std::string(double)> figure_of;
    Color color;
    std::optional<Throw> marked;  // always shown, in the player's colour
};

std::string gesture_name(const PanelTools& tools, Throw thrown);
// In a large set the smallest share the last bar.
void put_gesture_bars(const PanelTools& tools, const GestureBars& bars);

}  // namespace sg
