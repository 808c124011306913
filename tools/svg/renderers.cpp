#include "svg/renderers.hpp"

#include <SDL_image.h>

#include <algorithm>

// The program ends after one drawing, so nothing here is freed.
namespace sg {

DrawStatus draw_leniently(std::string_view svg, std::span<SvgPixel> square) {
    const SDL_Surface* picture = IMG_LoadSizedSVG_RW(
        SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), Drawing::side, Drawing::side);
    if (picture == nullptr) return DrawStatus::NotSvg;
    const int width = std::min(picture->w, Drawing::side);
    const int height = std::min(picture->h, Drawing::side);
    SvgPixel* corner = &square[(Drawing::side - height) / 2 * Drawing::side + (Drawing::side - width) / 2];
    constexpr int pitch = 4 * Drawing::side;
    SDL_ConvertPixels(width, height, picture->format->format, picture->pixels, picture->pitch,
                      SDL_PIXELFORMAT_ARGB8888, corner, pitch);
    SDL_PremultiplyAlpha(width, height, SDL_PIXELFORMAT_ARGB8888, corner, pitch, SDL_PIXELFORMAT_ARGB8888,
                         corner, pitch);
    return DrawStatus::Drawn;
}

}  // namespace sg
