// The two SVG renderers. Each fits a drawing into the middle of a blank square of Drawing::side pixels.
#pragma once

#include <span>
#include <string_view>

#include "store/rules/drawing.hpp"

namespace sg {

// With premultiplied alpha.
struct SvgPixel {
    std::uint8_t b;
    std::uint8_t g;
    std::uint8_t r;
    std::uint8_t a;
};

// The best renderer that the port has. On Linux it is librsvg, which draws all of static SVG.
DrawStatus draw_in_full(std::string_view svg, std::span<SvgPixel> square);
// SDL2_image, which draws only shapes and gradients, but takes files that are not well-formed.
DrawStatus draw_leniently(std::string_view svg, std::span<SvgPixel> square);

}  // namespace sg
