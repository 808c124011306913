// The overlay's debug tab, and the figures that the main loop gathers for it.
#pragma once

#include <string_view>
#include <vector>

#include "engine/entity.hpp"
#include "overlay/panel.hpp"

namespace sg {

struct Diagnostics {
    static constexpr int frames_kept = 90;

    std::vector<float> frame_ms;  // oldest first
    std::string_view scene;
    std::uint64_t seed = 0;
    std::vector<SceneInfo> scenes;
    int textures = 0;
    int textures_created = 0;
    Action last_action = Action::Unbound;

    void add_frame(float milliseconds);
};

void put_debug(const PanelTools& tools, const Diagnostics& diagnostics);

}  // namespace sg
