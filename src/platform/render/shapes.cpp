#include "platform/render/shapes.hpp"

#include <algorithm>
#include <cstring>

#include "platform/render/pixels.hpp"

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

// Returns the least and the greatest x of the part of a segment that lies between two heights.
std::pair<float, float> span_between_rows(Vec2 from, Vec2 to, float top, float bottom) {
    if (from.y == to.y) return std::minmax(from.x, to.x);
    const auto x_at = [&](float y) {
        return std::lerp(from.x, to.x, std::clamp((y - from.y) / (to.y - from.y), 0.0F, 1.0F));
    };
    return std::minmax({x_at(top), x_at(bottom)});
}

}  // namespace

Surface PanelShape::rasterise() const {
    const int middle = corner();
    Surface surface = blank_surface(2 * middle + 1, 2 * middle + 1);
    for (int y = 0; y <= middle; ++y) {
        for (int x = 0; x <= middle; ++x) {
            const float outside = length_of({real(x), real(y)}) - std::floor(radius) - 0.5F;
            const float fade = halo > 0 ? std::clamp(1 - outside / real(halo), 0.0F, 1.0F) : 0;
            const float inside = coverage(outside);
            const Color ring = style.border.faded(inside - coverage(outside + border));
            const Color color =
                over(ring, over(style.fill.faded(inside), style.glow.faded(fade * fade * (1 - inside))));
            const Pixel pixel = premultiplied(SDL_Color{color.r, color.g, color.b, to_byte(color.alpha)});
            for (Pixel* row : {pixel_row(surface, middle - y), pixel_row(surface, middle + y)})
                row[middle - x] = row[middle + x] = pixel;
        }
    }
    return surface;
}

Surface soft_ellipse(int width, int height) {
    Surface mask = blank_mask(width, height);
    const Vec2 step{1 / real(width), 1 / real(height)};
    for (int y = 0; 2 * y < height; ++y) {
        std::uint8_t* row = mask_row(mask, y);
        for (int x = 0; 2 * x < width; ++x) {
            const Vec2 from = Vec2{real(2 * x + 1), real(2 * y + 1)} * step - Vec2{1, 1};
            const float fade = std::max(0.0F, 1 - from.x * from.x - from.y * from.y);
            row[x] = row[width - 1 - x] = to_byte(fade * fade);
        }
        std::memmove(mask_row(mask, height - 1 - y), row, width);
    }
    return mask;
}

Surface polyline(int width, int height, std::span<const Vec2> points, float thickness) {
    Surface mask = blank_mask(width, height);
    const float reach = thickness / 2 + 1;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 from = points[index - 1];
        const Vec2 to = points[index];
        const int bottom = std::min(height - 1, rounded(std::max(from.y, to.y) + reach));
        for (int y = std::max(0, rounded(std::min(from.y, to.y) - reach)); y <= bottom; ++y) {
            const auto [least, most] = span_between_rows(from, to, real(y) - reach, real(y + 1) + reach);
            const int right = std::min(width - 1, rounded(most + reach));
            for (int x = std::max(0, rounded(least - reach)); x <= right; ++x) {
                const float distance = distance_to_segment({real(x) + 0.5F, real(y) + 0.5F}, from, to);
                std::uint8_t& alpha = mask_row(mask, y)[x];
                alpha = std::max(alpha, to_byte(coverage(distance - thickness / 2)));
            }
        }
    }
    return mask;
}

}  // namespace sg
