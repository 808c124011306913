// Pixel operations on 32-bit surfaces, applied once before a picture becomes a texture.
#pragma once

#include <cstdint>

#include "engine/geometry.hpp"
#include "platform/sdl.hpp"

namespace sg {

// The layout of SDL_PIXELFORMAT_BGRA32, which every renderer accepts without conversion.
struct Pixel {
    std::uint8_t b;
    std::uint8_t g;
    std::uint8_t r;
    std::uint8_t a;
};

inline Pixel& pixel_at(const Surface& surface, int x, int y) {
    return static_cast<Pixel*>(surface->pixels)[y * (surface->pitch / 4) + x];
}

template <class Visit>
void for_each_pixel(const Surface& surface, const Visit& visit) {
    for (int y = 0; y < surface->h; ++y)
        for (int x = 0; x < surface->w; ++x) visit(pixel_at(surface, x, y), x, y);
}

Surface blank_surface(int width, int height);
// Rasterises an SVG file. Throws std::runtime_error, naming the file, if it cannot be read.
Surface load_svg(const std::string& path, int width, int height);
Surface converted(const Surface& surface, Uint32 format);

// Gives every pixel this colour and keeps its alpha.
void recolour(const Surface& surface, Color color);
void multiply(const Surface& surface, Color color);
void mirror(const Surface& surface);
// The next two functions return a larger surface with the same centre.
Surface rotated(const Surface& surface, float degrees);
Surface with_halo(const Surface& surface, int radius);

}  // namespace sg
