// A hand's landmarks, and the shape that they make.
#pragma once

#include <array>

#include "engine/camera.hpp"

namespace sg::vision {

struct Joint {
    float x = 0;
    float y = 0;
    float z = 0;  // distance from the camera, on the same scale as x and y

    Vec2 flat() const { return {x, y}; }
};

// MediaPipe's order: the wrist, then four joints, outwards, for the thumb and each finger.
using Joints = std::array<Joint, Sighting::hand_joints>;

constexpr std::size_t wrist = 0;
// Returns the index of a finger's knuckle in Joints. Fingers are numbered from 0 (index) to 3 (little).
constexpr std::size_t knuckle(std::size_t finger) {
    return 5 + 4 * finger;
}
constexpr std::size_t fingertip(std::size_t finger) {
    return knuckle(finger) + 3;
}

// Classifies the hand. Ignores its position, size, angle and thumb, and whether it is left or right. Never
// returns Absent.
HandShape shape_of(const Joints& joints);

}  // namespace sg::vision
