// Operations on surfaces, applied once before they become pictures. A surface is either a mask, with one byte
// of coverage to a pixel, or in colour with premultiplied alpha.
#pragma once

#include <cstdint>

#include "engine/geometry.hpp"
#include "platform/render/picture.hpp"

namespace sg {

// The layout of SDL_PIXELFORMAT_BGRA32.
struct Pixel {
    std::uint8_t b;
    std::uint8_t g;
    std::uint8_t r;
    std::uint8_t a;
};

inline std::uint8_t times(int level, int share) {
    return static_cast<std::uint8_t>((level * share + 127) / 255);
}
inline Pixel premultiplied(SDL_Color color) {
    return {times(color.b, color.a), times(color.g, color.a), times(color.r, color.a), color.a};
}

inline bool is_mask(const Surface& surface) {
    return surface->format->BytesPerPixel == 1;
}
inline std::uint8_t* mask_row(const Surface& surface, int y) {
    return static_cast<std::uint8_t*>(surface->pixels) + static_cast<std::ptrdiff_t>(y) * surface->pitch;
}
inline Pixel* pixel_row(const Surface& surface, int y) {
    return reinterpret_cast<Pixel*>(mask_row(surface, y));
}

Surface blank_surface(int width, int height);
Surface blank_mask(int width, int height);
// Rasterises one of the game's own SVG files for SDL to use, so its alpha is not premultiplied. Throws
// std::runtime_error, naming the file, if it cannot be read.
Surface load_svg(const std::string& path, int width, int height);
// These two take a surface from `load_svg`.
Surface premultiplied(const Surface& surface);
Picture opaque_picture(Surface rgba);
Surface converted(const Surface& surface, Uint32 format);
Surface white_through(const Surface& mask);

// These take surfaces in colour.
void multiply(const Surface& surface, Color color);
void mirror(const Surface& surface);
Surface resized(const Surface& surface, int width, int height);
// Turns a picture clockwise about the centre of its frame.
Picture rotated(const Picture& picture, float degrees);
// Cuts off the transparent margins, which would cost memory and time to draw.
Picture cropped(const Picture& picture);

// Draws `part` over a surface of the same kind.
void paste(const Surface& part, const Surface& onto, SDL_Point at);
// Adds a glow round a mask.
Picture with_halo(const Picture& mask, int radius);

}  // namespace sg
