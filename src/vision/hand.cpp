#include "vision/hand.hpp"

#include <algorithm>
#include <cmath>

namespace sg::vision {
namespace {

// Thresholds on `finger_reach`. Between them, a finger is neither curled nor extended.
constexpr float curled_below = 0.42F;
constexpr float out_above = 0.68F;
// In scissors the ring and little fingers are often only loosely bent, so they are compared with the two
// extended fingers.
constexpr float scissors_reach_gap = 0.38F;
constexpr float most_uneven_when_open = 0.24F;

float distance(const Joint& a, const Joint& b) {
    return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

// True for the Spock gesture: two pairs of fingers, with a gap between the pairs.
bool parted_in_the_middle(const Joints& joints) {
    const auto gap = [&](std::size_t finger) {
        return distance(joints[fingertip(finger)], joints[fingertip(finger + 1)]);
    };
    return gap(1) > 0.7F * distance(joints[knuckle(0)], joints[knuckle(3)]) && gap(1) > 1.8F * gap(0) &&
           gap(1) > 1.3F * gap(2);
}

// Returns how far each finger is extended: about 1 when straight, and 0 or less when curled into the palm.
std::array<float, 4> finger_reach(const Joints& joints) {
    std::array<float, 4> reach{};
    for (std::size_t finger = 0; finger < reach.size(); ++finger) {
        float bones = 0;
        for (std::size_t joint = knuckle(finger); joint < fingertip(finger); ++joint)
            bones += distance(joints[joint], joints[joint + 1]);
        reach[finger] = (distance(joints[fingertip(finger)], joints[wrist]) -
                         distance(joints[knuckle(finger)], joints[wrist])) /
                        bones;
    }
    return reach;
}

}  // namespace

HandShape shape_of(const Joints& joints) {
    const std::array<float, 4> reach = finger_reach(joints);
    const auto [least, most] = std::ranges::minmax(reach);
    if (most < curled_below) return HandShape::Fist;
    if (least > out_above && most - least < most_uneven_when_open && !parted_in_the_middle(joints))
        return HandShape::Open;
    const float blades = std::min(reach[0], reach[1]);
    if (blades > out_above && blades - std::max(reach[2], reach[3]) > scissors_reach_gap)
        return HandShape::Vee;
    return HandShape::Unsure;
}

}  // namespace sg::vision
