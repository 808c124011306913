// Lets pixman, which blends and scales with SIMD, read and write SDL's surfaces.
#pragma once

#include <pixman.h>

#include <bit>

#include "platform/render/pixels.hpp"

namespace sg {

// Not safe to share between threads, but cheap to make.
using PixmanImage = Owned<pixman_image_t, pixman_image_unref>;

// Shares the pixels of part of a surface. The part of a mask must start at a multiple of four pixels.
// `opaque` is as in Picture.
inline PixmanImage pixman_view(const SDL_Surface& surface, SDL_Rect part, bool opaque = false) {
    const SDL_PixelFormat& layout = *surface.format;
    const int order = opaque || layout.Rmask > layout.Bmask ? PIXMAN_TYPE_ARGB : PIXMAN_TYPE_ABGR;
    const int bits = 8 * layout.BytesPerPixel;
    const int alpha = opaque ? 0 : std::popcount(layout.Amask);
    const auto format = static_cast<pixman_format_code_t>(
        bits == 8 ? PIXMAN_a8
                  : PIXMAN_FORMAT(bits, order, alpha, std::popcount(layout.Rmask),
                                  std::popcount(layout.Gmask), std::popcount(layout.Bmask)));
    const int offset = part.y * surface.pitch + part.x * layout.BytesPerPixel;
    void* first = static_cast<std::uint8_t*>(surface.pixels) + offset;
    return PixmanImage(checked(
        pixman_image_create_bits(format, part.w, part.h, static_cast<std::uint32_t*>(first), surface.pitch),
        "draw"));
}

inline PixmanImage pixman_view(const SDL_Surface& surface) {
    return pixman_view(surface, {0, 0, surface.w, surface.h});
}

inline PixmanImage pixman_solid(SDL_Color color) {
    const Pixel pixel = premultiplied(color);
    const auto wide = [](std::uint8_t level) { return static_cast<std::uint16_t>(level * 257); };
    const pixman_color_t solid{wide(pixel.r), wide(pixel.g), wide(pixel.b), wide(pixel.a)};
    return PixmanImage(pixman_image_create_solid_fill(&solid));
}

// Makes an image read as if it had the size `to`.
inline void pixman_stretch(const PixmanImage& image, SDL_Point to, bool smooth) {
    pixman_transform_t scale{};
    pixman_transform_init_scale(&scale,
                                pixman_double_to_fixed(1.0 * pixman_image_get_width(image.get()) / to.x),
                                pixman_double_to_fixed(1.0 * pixman_image_get_height(image.get()) / to.y));
    pixman_image_set_transform(image.get(), &scale);
    pixman_image_set_filter(image.get(), smooth ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST, nullptr, 0);
    pixman_image_set_repeat(image.get(), PIXMAN_REPEAT_PAD);
}

}  // namespace sg
