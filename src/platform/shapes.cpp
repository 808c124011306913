#include "platform/shapes.hpp"

#include <algorithm>

#include "platform/pixels.hpp"

namespace sg {
namespace {

float length_of(Vec2 vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}
// Returns the fraction of a pixel that is inside a shape, given the pixel's signed distance from the edge.
float coverage(float distance) {
    return std::clamp(0.5F - distance, 0.0F, 1.0F);
}
std::uint8_t to_byte(float share) {
    return static_cast<std::uint8_t>(share * 255);
}

Color over(Color top, Color bottom) {
    const float alpha = top.alpha + bottom.alpha * (1 - top.alpha);
    if (alpha <= 0) return top;
    const Color mixed = blend(bottom, top, top.alpha / alpha);
    return {mixed.r, mixed.g, mixed.b, alpha};
}

float distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 line = to - from;
    const Vec2 offset = point - from;
    const float along =
        (offset.x * line.x + offset.y * line.y) / std::max(line.x * line.x + line.y * line.y, 1e-6F);
    return length_of(offset - line * std::clamp(along, 0.0F, 1.0F));
}

}  // namespace

Surface PanelShape::rasterise() const {
    Surface surface = blank_surface(2 * corner() + 1, 2 * corner() + 1);
    for_each_pixel(surface, [&](Pixel& pixel, int x, int y) {
        const float outside = length_of({real(x - corner()), real(y - corner())}) - std::floor(radius) - 0.5F;
        const float fade = halo > 0 ? std::clamp(1 - outside / real(halo), 0.0F, 1.0F) : 0;
        const float inside = coverage(outside);
        const Color ring = style.border.faded(inside - coverage(outside + border));
        const Color color =
            over(ring, over(style.fill.faded(inside), style.glow.faded(fade * fade * (1 - inside))));
        pixel = {color.b, color.g, color.r, to_byte(color.alpha)};
    });
    return surface;
}

Surface soft_ellipse(int width, int height, Color color) {
    Surface surface = blank_surface(width, height);
    for_each_pixel(surface, [&](Pixel& pixel, int x, int y) {
        const Vec2 from{real(2 * x + 1) / real(width) - 1, real(2 * y + 1) / real(height) - 1};
        const float fade = std::max(0.0F, 1 - from.x * from.x - from.y * from.y);
        pixel = {color.b, color.g, color.r, to_byte(fade * fade * color.alpha)};
    });
    return surface;
}

Surface polyline(int width, int height, std::span<const Vec2> points, float thickness, Color color) {
    Surface surface = blank_surface(width, height);
    const float reach = thickness / 2 + 1;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 from = points[index - 1];
        const Vec2 to = points[index];
        const int right = std::min(width - 1, rounded(std::max(from.x, to.x) + reach));
        const int bottom = std::min(height - 1, rounded(std::max(from.y, to.y) + reach));
        for (int y = std::max(0, rounded(std::min(from.y, to.y) - reach)); y <= bottom; ++y) {
            for (int x = std::max(0, rounded(std::min(from.x, to.x) - reach)); x <= right; ++x) {
                const float distance = distance_to_segment({real(x) + 0.5F, real(y) + 0.5F}, from, to);
                std::uint8_t& alpha = pixel_at(surface, x, y).a;
                alpha = std::max(alpha, to_byte(coverage(distance - thickness / 2)));
            }
        }
    }
    recolour(surface, color);
    return surface;
}

}  // namespace sg
