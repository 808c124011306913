// Decides on one hand shape from the readings of several frames.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "engine/camera.hpp"

namespace sg {

// Returns the shape seen in at least three frames and two thirds of all frames, if any. This is strict
// because asking again is better than playing a wrong throw.
inline std::optional<HandShape> vote_on(std::span<const HandShape> frames) {
    for (const HandShape shape : {HandShape::Fist, HandShape::Open, HandShape::Vee}) {
        const auto votes = std::ranges::count(frames, shape);
        if (votes >= 3 && 3 * votes >= 2 * std::ssize(frames)) return shape;
    }
    return std::nullopt;
}

}  // namespace sg
