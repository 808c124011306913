// Reads a hand from several variations of its crop ("looks"), and is unsure unless they agree.
#pragma once

#include <optional>

#include "vision/landmarks.hpp"

namespace sg::vision {

struct Hand {
    Joints joints;
    HandShape shape = HandShape::Unsure;
    float confidence = 0;  // up to 1

    Crop crop() const { return crop_around(joints); }
    // True if the reading is confident enough to need no further look.
    bool clear() const { return shape != HandShape::Unsure && confidence > 0.85F; }
};

// Reads a hand in a photograph, running the landmark model up to eleven times.
std::optional<Hand> read_hand_thoroughly(Network& landmarks, const Picture& picture, const Palm& palm);
// Reads a hand in a camera frame, running the landmark model at most twice.
std::optional<Hand> read_hand_quickly(Network& landmarks, const Picture& picture, const Crop& crop);

}  // namespace sg::vision
