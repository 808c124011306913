// One reading from several frames, or none.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "engine/camera.hpp"

namespace sg {

// A shape wins with three frames or more, and two thirds of all of them: asking again costs nothing, and a
// wrong throw does.
inline std::optional<HandShape> vote_on(std::span<const HandShape> frames) {
    for (const HandShape shape : {HandShape::Fist, HandShape::Open, HandShape::Vee}) {
        const auto votes = std::ranges::count(frames, shape);
        if (votes >= 3 && 3 * votes >= 2 * std::ssize(frames)) return shape;
    }
    return std::nullopt;
}

}  // namespace sg
