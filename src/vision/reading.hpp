// Reads one hand from several looks at it, and is unsure unless they agree.
#pragma once

#include <optional>

#include "vision/landmarks.hpp"

namespace sg::vision {

struct Hand {
    Joints joints;
    HandShape shape = HandShape::Unsure;
    float confidence = 0;  // up to 1

    Crop crop() const { return crop_around(joints); }
    // Beyond the need of another look.
    bool clear() const { return shape != HandShape::Unsure && confidence > 0.85F; }
};

// For a photograph: up to eleven runs of the landmark model.
std::optional<Hand> examine(Network& landmarks, const Picture& picture, const Palm& palm);
// For a frame: at most two.
std::optional<Hand> glance(Network& landmarks, const Picture& picture, const Crop& crop);

}  // namespace sg::vision
