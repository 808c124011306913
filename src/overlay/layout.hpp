// How the window is shared while the overlay is open: controls on the left, the scene at the top right, and a
// graph under the scene. Everything here is in pixels.
#pragma once

#include <array>

#include "engine/geometry.hpp"

namespace sg {

struct OverlayLayout {
    // `shown` goes from 0 to 1 as the overlay slides in and the scene makes room.
    static OverlayLayout of(Vec2 window, float shown = 1);

    float unit = 1;  // pixels in one stage unit of a scene that fills the window
    Rect panel;
    Rect prompts;  // under the panel
    Rect scene;
    Rect graph;
};

// The four strips of this width that line the inside of `box`.
constexpr std::array<Rect, 4> sides_of(Rect box, float width) {
    return {{{box.x, box.y, box.w, width},
             {box.x, box.bottom() - width, box.w, width},
             {box.x, box.y, width, box.h},
             {box.right() - width, box.y, width, box.h}}};
}

}  // namespace sg
