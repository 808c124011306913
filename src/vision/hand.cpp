#include "vision/hand.hpp"

#include <algorithm>
#include <cmath>

namespace sg::vision {
namespace {

// A finger between the two is neither in nor out.
constexpr float curled_below = 0.35F;
constexpr float out_above = 0.55F;

float distance(const Joint& a, const Joint& b) {
    return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

// Spock's salute: two pairs of fingers, with a gap between them.
bool parted_in_the_middle(const Joints& joints) {
    const auto gap = [&](std::size_t finger) {
        return distance(joints[fingertip(finger)], joints[fingertip(finger + 1)]);
    };
    return gap(1) > 0.7F * distance(joints[knuckle(0)], joints[knuckle(3)]) && gap(1) > 1.8F * gap(0) &&
           gap(1) > 1.3F * gap(2);
}

}  // namespace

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

HandShape shape_of(const Joints& joints) {
    const std::array<float, 4> reach = finger_reach(joints);
    const auto out = [](float finger) { return finger > out_above; };
    const auto curled = [](float finger) { return finger < curled_below; };
    if (std::ranges::all_of(reach, curled)) return HandShape::Fist;
    if (std::ranges::all_of(reach, out))
        return parted_in_the_middle(joints) ? HandShape::Unsure : HandShape::Open;
    if (out(reach[0]) && out(reach[1]) && curled(reach[2]) && curled(reach[3])) return HandShape::Vee;
    return HandShape::Unsure;
}

}  // namespace sg::vision
