#include "platform/pixels.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <array>
#include <numbers>
#include <vector>

namespace sg {
namespace {

// Samples bilinearly, weighted by alpha so that transparent pixels do not tint edges.
Pixel sample(const Surface& surface, Vec2 at) {
    if (at.x < 0 || at.y < 0 || at.x >= real(surface->w - 1) || at.y >= real(surface->h - 1)) return {};
    const int x = static_cast<int>(at.x);
    const int y = static_cast<int>(at.y);
    const Vec2 part = at - Vec2{real(x), real(y)};
    std::array<float, 4> sum{};
    for (int corner = 0; corner < 4; ++corner) {
        const Pixel near = pixel_at(surface, x + corner % 2, y + corner / 2);
        if (near.a == 0) continue;
        const float weight =
            (corner % 2 == 1 ? part.x : 1 - part.x) * (corner > 1 ? part.y : 1 - part.y) * real(near.a);
        sum = {sum[0] + weight * real(near.b), sum[1] + weight * real(near.g), sum[2] + weight * real(near.r),
               sum[3] + weight};
    }
    if (sum[3] < 1) return {};
    const auto byte = [](float value) { return static_cast<std::uint8_t>(value + 0.01F); };
    return {byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]), byte(sum[3])};
}

// Box-blurs each row and writes it as a column, so that two calls blur both ways.
std::vector<int> blur_and_transpose(const std::vector<int>& values, int width, int height, int radius) {
    std::vector<int> result(values.size());
    for (int y = 0; y < height; ++y) {
        int sum = 0;
        for (int x = -radius; x < width; ++x) {
            if (x + radius < width) sum += values[y * width + x + radius];
            if (x > radius) sum -= values[y * width + x - radius - 1];
            if (x >= 0) result[x * height + y] = sum / (2 * radius + 1);
        }
    }
    return result;
}

}  // namespace

Surface blank_surface(int width, int height) {
    return Surface(checked(SDL_CreateRGBSurfaceWithFormat(0, std::max(width, 1), std::max(height, 1), 32,
                                                          SDL_PIXELFORMAT_BGRA32),
                           "make a picture"));
}

Surface load_svg(const std::string& path, int width, int height) {
    const Owned<SDL_RWops, SDL_RWclose> file(checked(SDL_RWFromFile(path.c_str(), "rb"), "open " + path));
    return Surface(checked(IMG_LoadSizedSVG_RW(file.get(), width, height), "read " + path));
}

Surface converted(const Surface& surface, Uint32 format) {
    return Surface(checked(SDL_ConvertSurfaceFormat(surface.get(), format, 0), "convert a picture"));
}

void recolour(const Surface& surface, Color color) {
    for_each_pixel(surface, [&](Pixel& pixel, int, int) { pixel = {color.b, color.g, color.r, pixel.a}; });
}

void multiply(const Surface& surface, Color color) {
    const auto times = [](int one, int other) { return static_cast<std::uint8_t>(one * other / 255); };
    for_each_pixel(surface, [&](Pixel& pixel, int, int) {
        pixel = {times(pixel.b, color.b), times(pixel.g, color.g), times(pixel.r, color.r), pixel.a};
    });
}

void mirror(const Surface& surface) {
    for (int y = 0; y < surface->h; ++y)
        std::reverse(&pixel_at(surface, 0, y), &pixel_at(surface, 0, y) + surface->w);
}

Surface rotated(const Surface& surface, float degrees) {
    const Vec2 turn = direction(degrees * std::numbers::pi_v<float> / 180);
    const Vec2 half{real(surface->w) / 2, real(surface->h) / 2};
    const Vec2 reach{half.x * std::abs(turn.x) + half.y * std::abs(turn.y),
                     half.x * std::abs(turn.y) + half.y * std::abs(turn.x)};
    Surface result =
        blank_surface(surface->w + 2 * rounded(reach.x - half.x), surface->h + 2 * rounded(reach.y - half.y));
    for_each_pixel(result, [&](Pixel& pixel, int x, int y) {
        const Vec2 from{real(x) - real(result->w) / 2, real(y) - real(result->h) / 2};
        pixel = sample(surface,
                       half + Vec2{from.x * turn.x + from.y * turn.y, from.y * turn.x - from.x * turn.y});
    });
    return result;
}

Surface with_halo(const Surface& surface, int radius) {
    Surface result = blank_surface(surface->w + 2 * radius, surface->h + 2 * radius);
    for_each_pixel(
        surface, [&](const Pixel& pixel, int x, int y) { pixel_at(result, x + radius, y + radius) = pixel; });
    std::vector<int> halo;
    for_each_pixel(result, [&](const Pixel& pixel, int, int) { halo.push_back(pixel.a); });
    for (int pass = 0; pass < 2; ++pass)
        halo = blur_and_transpose(blur_and_transpose(halo, result->w, result->h, radius / 2), result->h,
                                  result->w, radius / 2);
    for_each_pixel(result, [&](Pixel& pixel, int x, int y) {
        pixel.a = static_cast<std::uint8_t>(pixel.a + (255 - pixel.a) * halo[y * result->w + x] / 400);
    });
    return result;
}

}  // namespace sg
