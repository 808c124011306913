// Anti-aliased shapes and glows, rasterised from distance functions.
#pragma once

#include <span>

#include "engine/canvas.hpp"
#include "platform/sdl.hpp"

namespace sg {

// A nine-slice rounded panel: four corners of `corner` pixels, with a one-pixel middle that is stretched.
struct PanelShape {
    PanelStyle style;
    float radius = 0;
    float border = 0;
    int halo = 0;

    int corner() const { return halo + static_cast<int>(radius); }
    Surface rasterise() const;
};

// These two return masks.
Surface soft_ellipse(int width, int height);
// Draws with round caps and joins. Points are in the surface's pixels.
Surface polyline(int width, int height, std::span<const Vec2> points, float thickness);

}  // namespace sg
