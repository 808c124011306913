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
constexpr std::size_t thumb_tip = 4;
// Returns the index of a finger's knuckle in Joints. Fingers are numbered from 0 (index) to 3 (little).
constexpr std::size_t knuckle(std::size_t finger) {
    return 5 + 4 * finger;
}
constexpr std::size_t fingertip(std::size_t finger) {
    return knuckle(finger) + 3;
}

// The measurements that decide a hand's shape. Lengths are in palms, from the wrist to the middle knuckle.
struct Fingers {
    // About 1 for a straight finger, and 0 or less for one curled into the palm.
    std::array<float, 4> reach{};
    float thumb_out = 0;  // from the thumb's tip to the nearest of the first two fingers
    float thumb_up = 0;   // the same, but no more than the tip's height above all the fingers
    float parted = 0;     // 1 for the Spock gesture's gap between two pairs of fingers, otherwise 0

    // Moves every measurement toward `other`'s, by `share` of the difference.
    void blend(const Fingers& other, float share);
};

// The landmark model places the joints twice: `seen` in the picture, and `solid` in space. The first misses a
// bend toward the camera, and the second bends straight fingers a little, so both are used.
Fingers measure_fingers(const Joints& seen, const Joints& solid);
// Classifies the hand, at any position, size and angle, left or right. Never returns Absent.
HandShape shape_of(const Fingers& fingers);

}  // namespace sg::vision
