// How the window is shared while the overlay is open: controls on the left, the scene at the top right, and a
// graph under the scene. Everything here is in pixels.
#pragma once

#include "engine/geometry.hpp"

namespace sg {

struct OverlayLayout {
    // `shown` goes from 0 to 1 as the overlay slides in and the scene makes room.
    static OverlayLayout of(Vec2 window, float shown = 1);

    // The panel and its prompts together.
    Rect side() const { return {panel.x, panel.y, panel.w, prompts.bottom() - panel.y}; }

    float unit = 1;  // pixels in one stage unit of a scene that fills the window
    Rect panel;
    Rect prompts;  // under the panel
    Rect scene;
    Rect graph;
};

}  // namespace sg
