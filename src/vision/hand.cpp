#include "vision/hand.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace sg::vision {
namespace {

// Thresholds on a finger's reach.
constexpr float curled_below = 0.45F;
constexpr float out_above = 0.65F;
// In scissors thrown sideways, the middle finger points partly at the camera and the last two are only
// loosely bent. So the fingers are compared with each other.
constexpr float lower_blade_above = 0.35F;
constexpr float ring_behind_blades = 0.2F;
constexpr float little_behind_index = 0.15F;
constexpr float open_above = 0.68F;
constexpr float most_uneven_when_open = 0.26F;
constexpr float most_ring_behind_when_open = 0.12F;
// A fist with its thumb beyond either of these is a thumbs-up, or a thumbs-down.
constexpr float most_thumb_out = 0.48F;
constexpr float most_thumb_up = 0.33F;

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

float palm_length(const Joints& joints) {
    return distance(joints[wrist], joints[knuckle(1)]);
}

float thumb_gap(const Joints& joints) {
    float nearest = distance(joints[thumb_tip], joints[knuckle(0)]);
    for (std::size_t joint = knuckle(0); joint <= fingertip(1); ++joint)
        nearest = std::min(nearest, distance(joints[thumb_tip], joints[joint]));
    return nearest / palm_length(joints);
}

float thumb_height(const Joints& joints) {
    const Joint highest = std::ranges::min(std::span(joints).subspan(knuckle(0)), {}, &Joint::y);
    return (highest.y - joints[thumb_tip].y) / palm_length(joints);
}

}  // namespace

void Fingers::blend(const Fingers& other, float share) {
    for (std::size_t finger = 0; finger < reach.size(); ++finger)
        reach[finger] = std::lerp(reach[finger], other.reach[finger], share);
    thumb_out = std::lerp(thumb_out, other.thumb_out, share);
    thumb_up = std::lerp(thumb_up, other.thumb_up, share);
    parted = std::lerp(parted, other.parted, share);
}

Fingers measure_fingers(const Joints& seen, const Joints& solid) {
    Fingers fingers{.thumb_out = std::min(thumb_gap(seen), thumb_gap(solid)),
                    .thumb_up = std::min(thumb_gap(seen), thumb_height(seen)),
                    .parted = parted_in_the_middle(seen) ? 1.0F : 0.0F};
    std::ranges::transform(finger_reach(seen), finger_reach(solid), fingers.reach.begin(),
                           [](float a, float b) { return (a + b) / 2; });
    return fingers;
}

HandShape shape_of(const Fingers& fingers) {
    const auto [index, middle, ring, little] = fingers.reach;
    // The index finger of a fist often rides up over the thumb, so it need only be short of straight.
    if (index < out_above && std::max({middle, ring, little}) < curled_below)
        return fingers.thumb_out < most_thumb_out && fingers.thumb_up < most_thumb_up ? HandShape::Fist
                                                                                      : HandShape::Unsure;
    const float ring_behind = std::min(index, middle) - ring;
    if (index > out_above && middle > lower_blade_above && ring_behind > ring_behind_blades &&
        index - little > little_behind_index)
        return HandShape::Vee;
    const auto [least, most] = std::ranges::minmax(fingers.reach);
    if (least > open_above && most - least < most_uneven_when_open &&
        ring_behind < most_ring_behind_when_open && fingers.parted < 0.5F)
        return HandShape::Open;
    return HandShape::Unsure;
}

}  // namespace sg::vision
