// Smooth shapes and glows, rasterised from their distance functions: SDL draws neither.
#pragma once

#include <span>

#include "engine/canvas.hpp"
#include "platform/sdl.hpp"

namespace sg {

// A rounded panel's corners, `corner` pixels square, around a one-pixel cross to be stretched.
struct PanelShape {
    PanelStyle style;
    float radius = 0;
    float border = 0;
    int halo = 0;

    int corner() const { return halo + static_cast<int>(radius); }
    Surface rasterise() const;
};

Surface soft_ellipse(int width, int height, Color color);
// With round ends and joins. Points are in the surface's own pixels.
Surface polyline(int width, int height, std::span<const Vec2> points, float thickness, Color color);

}  // namespace sg
