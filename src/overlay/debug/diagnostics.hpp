// The figures that the main loop gathers for the Debug tab.
#pragma once

#include <vector>

#include "engine/entity.hpp"
#include "engine/input/input.hpp"

namespace sg {

struct Diagnostics {
    static constexpr int frames_kept = 90;

    std::vector<float> frame_ms;  // oldest first
    std::string_view scene;
    std::vector<SceneInfo> scenes;  // gathered only while the Debug tab is shown
    std::uint64_t seed = 0;
    int textures = 0;
    int textures_created = 0;
    int pads = 0;
    Action last_action = Action::Unbound;

    void add_frame(float milliseconds) {
        if (std::ssize(frame_ms) == frames_kept) frame_ms.erase(frame_ms.begin());
        frame_ms.push_back(milliseconds);
    }
};

}  // namespace sg
