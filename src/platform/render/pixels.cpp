#include "platform/render/pixels.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <numbers>
#include <span>
#include <vector>

#include "platform/render/pixman_image.hpp"

namespace sg {
namespace {

Surface new_surface(int width, int height, Uint32 format) {
    return Surface(checked(SDL_CreateRGBSurfaceWithFormat(0, std::max(width, 1), std::max(height, 1),
                                                          SDL_BITSPERPIXEL(format), format),
                           "make a picture"));
}

std::span<Pixel> row_of(const Surface& surface, int y) {
    return {pixel_row(surface, y), static_cast<std::size_t>(surface->w)};
}

Surface drawn_from(const PixmanImage& image, SDL_Rect part) {
    Surface result = blank_surface(part.w, part.h);
    pixman_image_composite32(PIXMAN_OP_SRC, image.get(), nullptr, pixman_view(*result).get(), part.x, part.y,
                             0, 0, 0, 0, part.w, part.h);
    return result;
}

// Box-blurs each row of a mask and writes it as a column, so that two calls blur both ways.
Surface blur_and_transpose(const Surface& mask, int radius) {
    Surface result = blank_mask(mask->h, mask->w);
    const int width = mask->w;
    const int pitch = result->pitch;
    const int reciprocal = 65536 / (2 * radius + 1);
    for (int y = 0; y < mask->h; ++y) {
        const std::uint8_t* row = mask_row(mask, y);
        std::uint8_t* column = mask_row(result, 0) + y;
        int sum = 0;
        for (int x = -radius; x < width; ++x) {
            if (x + radius < width) sum += row[x + radius];
            if (x > radius) sum -= row[x - radius - 1];
            if (x >= 0) column[std::ptrdiff_t{x} * pitch] = static_cast<std::uint8_t>(sum * reciprocal >> 16);
        }
    }
    return result;
}

}  // namespace

Surface blank_surface(int width, int height) {
    return new_surface(width, height, SDL_PIXELFORMAT_BGRA32);
}

Surface blank_mask(int width, int height) {
    return new_surface(width, height, SDL_PIXELFORMAT_INDEX8);
}

Surface load_svg(const std::string& path, int width, int height) {
    const Owned<SDL_RWops, SDL_RWclose> file(checked(SDL_RWFromFile(path.c_str(), "rb"), "open " + path));
    return Surface(checked(IMG_LoadSizedSVG_RW(file.get(), width, height), "read " + path));
}

Surface premultiplied(const Surface& surface) {
    Surface result = blank_surface(surface->w, surface->h);
    for (int y = 0; y < surface->h; ++y)
        std::ranges::transform(row_of(surface, y), pixel_row(result, y),
                               [](Pixel rgba) { return premultiplied(std::bit_cast<SDL_Color>(rgba)); });
    return result;
}

Picture opaque_picture(Surface rgba) {
    // Reordered in place, because a second copy of a 4K backdrop would be 33 MB.
    for (int y = 0; y < rgba->h; ++y)
        for (Pixel& pixel : row_of(rgba, y)) pixel = {pixel.r, pixel.g, pixel.b, 255};
    return {.surface = std::move(rgba), .opaque = true};
}

Surface converted(const Surface& surface, Uint32 format) {
    return Surface(checked(SDL_ConvertSurfaceFormat(surface.get(), format, 0), "convert a picture"));
}

Surface white_through(const Surface& mask) {
    Surface result = blank_surface(mask->w, mask->h);
    pixman_image_composite32(PIXMAN_OP_SRC, pixman_solid({255, 255, 255, 255}).get(),
                             pixman_view(*mask).get(), pixman_view(*result).get(), 0, 0, 0, 0, 0, 0, mask->w,
                             mask->h);
    return result;
}

void multiply(const Surface& surface, Color color) {
    for (int y = 0; y < surface->h; ++y)
        for (Pixel& pixel : row_of(surface, y))
            pixel = {times(pixel.b, color.b), times(pixel.g, color.g), times(pixel.r, color.r), pixel.a};
}

void mirror(const Surface& surface) {
    for (int y = 0; y < surface->h; ++y) std::ranges::reverse(row_of(surface, y));
}

Surface resized(const Surface& surface, int width, int height) {
    // Interpolation skips pixels when it shrinks by more than half, so shrink in steps.
    const SDL_Point step{std::max(width, (surface->w + 1) / 2), std::max(height, (surface->h + 1) / 2)};
    const PixmanImage image = pixman_view(*surface);
    pixman_stretch(image, step, true);
    Surface result = drawn_from(image, {0, 0, step.x, step.y});
    return step.x == width && step.y == height ? std::move(result) : resized(result, width, height);
}

Picture rotated(const Picture& picture, float degrees) {
    const Vec2 turn = direction(degrees * std::numbers::pi_v<float> / 180);
    const Vec2 half{real(picture.frame.x) / 2, real(picture.frame.y) / 2};
    const Vec2 reach{half.x * std::abs(turn.x) + half.y * std::abs(turn.y),
                     half.x * std::abs(turn.y) + half.y * std::abs(turn.x)};
    const SDL_Point margin{rounded(reach.x - half.x), rounded(reach.y - half.y)};
    // Maps a point of the frame to the point of the surface that is turned onto it.
    const pixman_f_transform back{
        {{turn.x, turn.y, half.x - real(picture.corner.x) - half.x * turn.x - half.y * turn.y},
         {-turn.y, turn.x, half.y - real(picture.corner.y) + half.x * turn.y - half.y * turn.x},
         {0, 0, 1}}};
    pixman_transform_t fixed{};
    pixman_transform_from_pixman_f_transform(&fixed, &back);
    const PixmanImage image = pixman_view(*picture.surface);
    pixman_image_set_transform(image.get(), &fixed);
    pixman_image_set_filter(image.get(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
    const SDL_Rect area{-margin.x, -margin.y, picture.frame.x + 2 * margin.x, picture.frame.y + 2 * margin.y};
    return {drawn_from(image, area), picture.frame, {area.x, area.y}};
}

Picture cropped(const Picture& picture) {
    const Surface& surface = picture.surface;
    SDL_Rect ink{};
    for (int y = 0; y < surface->h; ++y) {
        const Pixel* row = pixel_row(surface, y);
        int left = 0;
        int right = surface->w;
        while (left < right && row[left].a == 0) ++left;
        while (left < right && row[right - 1].a == 0) --right;
        if (left == right) continue;
        // One transparent pixel is kept all round, so that edges stay soft when the picture is stretched.
        const SDL_Rect span{left - 1, y - 1, right - left + 2, 3};
        const SDL_Rect above = ink;
        SDL_UnionRect(&above, &span, &ink);
    }
    return {drawn_from(pixman_view(*surface), ink),
            picture.frame,
            {picture.corner.x + ink.x, picture.corner.y + ink.y}};
}

void paste(const Surface& part, const Surface& onto, SDL_Point at) {
    pixman_image_composite32(is_mask(part) ? PIXMAN_OP_ADD : PIXMAN_OP_OVER, pixman_view(*part).get(),
                             nullptr, pixman_view(*onto).get(), 0, 0, 0, 0, at.x, at.y, part->w, part->h);
}

Picture with_halo(const Picture& mask, int radius) {
    Surface result = blank_mask(mask.surface->w + 2 * radius, mask.surface->h + 2 * radius);
    paste(mask.surface, result, {radius, radius});
    Surface halo = blur_and_transpose(result, radius / 2);
    for (int pass = 1; pass < 4; ++pass) halo = blur_and_transpose(halo, radius / 2);
    for (int y = 0, width = result->w; y < result->h; ++y) {
        std::uint8_t* row = mask_row(result, y);
        const std::uint8_t* glow = mask_row(halo, y);
        for (int x = 0; x < width; ++x)
            row[x] = static_cast<std::uint8_t>(row[x] + (255 - row[x]) * glow[x] / 400);
    }
    return {std::move(result), mask.frame, {mask.corner.x - radius, mask.corner.y - radius}};
}

}  // namespace sg
