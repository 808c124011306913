// Points, rectangles and colours, and the stage that scenes are laid out on.
#pragma once

#include <cmath>
#include <cstdint>

namespace sg {

struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator*(Vec2 factors) const { return {x * factors.x, y * factors.y}; }
    bool operator==(const Vec2&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Rect around(Vec2 centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }
    static constexpr Rect around(Vec2 centre, float size) { return around(centre, size, size); }

    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Vec2 centre() const { return {x + w / 2, y + h / 2}; }
    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
    constexpr Rect grown(float by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
    constexpr bool contains(Vec2 at) const {
        return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
    }
};

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    float alpha = 0;

    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb), 1};
    }
    constexpr Color faded(float opacity) const { return {r, g, b, alpha * opacity}; }
    bool operator==(const Color&) const = default;
};

// Interpolates linearly: returns `from` at 0 and `to` at 1.
inline Color blend(Color from, Color to, float share) {
    const auto mix = [share](std::uint8_t one, std::uint8_t other) {
        return static_cast<std::uint8_t>(
            std::lround(std::lerp(static_cast<float>(one), static_cast<float>(other), share)));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), std::lerp(from.alpha, to.alpha, share)};
}

// The stage is scaled to fit the window and centred. The backdrop fills the rest.
inline constexpr Rect stage{0, 0, 1280, 720};

// Converts a count or an index to float, for layout arithmetic.
constexpr float real(auto count) {
    return static_cast<float>(count);
}
inline int rounded(float value) {
    return static_cast<int>(std::lround(value));
}
inline Vec2 direction(float radians) {
    return {std::cos(radians), std::sin(radians)};
}

}  // namespace sg
