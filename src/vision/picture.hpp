// A frame or photograph, and the squares that are cut from it for the models.
#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "engine/geometry.hpp"
#include "engine/image.hpp"

namespace sg::vision {

inline float length(Vec2 v) {
    return std::hypot(v.x, v.y);
}

// Rotates clockwise on screen, by `angle` radians.
inline Vec2 turned(Vec2 v, float angle) {
    return {v.x * std::cos(angle) - v.y * std::sin(angle), v.x * std::sin(angle) + v.y * std::cos(angle)};
}

// A square region of a picture, in the picture's pixels. It may extend beyond the edges.
struct Crop {
    Vec2 centre;
    float side = 0;
    float angle = 0;
    bool mirrored = false;

    // Converts a point in the crop, in fractions of its side, to picture pixels.
    Vec2 place(Vec2 share) const {
        const Vec2 offset{mirrored ? 0.5F - share.x : share.x - 0.5F, share.y - 0.5F};
        return centre + turned(offset * side, angle);
    }
};

using Rgb = std::array<float, 3>;  // from 0 to 1

class Picture {
public:
    explicit Picture(Image image);

    Vec2 size() const;
    // Returns the crop as RGB values from 0 to 1, in rows from the top. Parts outside the picture are black.
    std::vector<float> cut(const Crop& crop, int pixels) const;
    // Returns the whole picture, mirrored, and scaled to at most `limit` pixels each way.
    Image mirrored_preview(int limit) const;
    // True if even the brightest parts of the picture are dim.
    bool too_dark() const;

private:
    // Returns the mipmap level at which samples `step` pixels apart skip no pixel.
    std::size_t level_for(float step) const;

    std::vector<Image> levels_;  // mipmaps, each half the size of the one before
};

}  // namespace sg::vision
