#include "scenes/camera/hand_trail.hpp"

#include <algorithm>
#include <cmath>

#include "engine/hand_vote.hpp"

namespace sg {
namespace {

constexpr float least_stroke_in_palms = 0.25F;  // about 2 cm
constexpr std::size_t wrist_joint = 0;
constexpr std::size_t middle_knuckle_joint = 9;

// Ignores the furthest tenth of the positions at each end, which may be the tracker's mistakes.
bool covers_a_stroke(std::vector<float> path) {
    if (path.empty()) return false;
    std::ranges::sort(path);
    const std::size_t strays = (path.size() + 5) / 10;
    return path[path.size() - 1 - strays] - path[strays] > least_stroke_in_palms;
}

// True if the path has a stroke each way, which a drifting hand or a cut in a video does not.
bool goes_there_and_back(const std::vector<float>& path) {
    if (path.empty()) return false;
    float least = path.front();
    float most = path.front();
    bool rose = false;
    bool fell = false;
    for (const float at : path) {
        least = std::min(least, at);
        most = std::max(most, at);
        rose = rose || at - least > least_stroke_in_palms;
        fell = fell || most - at > least_stroke_in_palms;
    }
    return rose && fell;
}

}  // namespace

void HandTrail::add(const Sighting& sighting, bool after_count) {
    Frame frame{sighting.shape, after_count};
    if (sighting.shape != HandShape::Absent) {
        const Vec2 pixels{static_cast<float>(sighting.preview.width),
                          static_cast<float>(sighting.preview.height)};
        frame.knuckle = sighting.joints.at(middle_knuckle_joint) * pixels;
        const Vec2 palm = frame.knuckle - sighting.joints.at(wrist_joint) * pixels;
        frame.palm = std::hypot(palm.x, palm.y);
    }
    frames_.push_back(frame);
}

bool HandTrail::stayed_in_view() const {
    const auto seen = std::ranges::count_if(
        frames_, [](const Frame& frame) { return !frame.after_count && frame.shape != HandShape::Absent; });
    return 4 * seen > std::ranges::count(frames_, false, &Frame::after_count);
}

bool HandTrail::moved() const {
    return covers_a_stroke(path(&Vec2::x)) || covers_a_stroke(path(&Vec2::y));
}

bool HandTrail::took_part(HandShape thrown) const {
    if (!stayed_in_view()) return false;
    for (const std::vector<float>& along : {path(&Vec2::x), path(&Vec2::y)})
        if (covers_a_stroke(along) && goes_there_and_back(along)) return true;
    std::vector<HandShape> counted;
    for (const Frame& frame : frames_)
        if (!frame.after_count) counted.push_back(frame.shape);
    return thrown != HandShape::Unsure && vote_on(counted).value_or(thrown) != thrown;
}

std::vector<float> HandTrail::path(float Vec2::* axis) const {
    std::vector<float> positions;
    float palms = 0;
    for (const Frame& frame : frames_) {
        if (frame.shape == HandShape::Absent) continue;
        positions.push_back(frame.knuckle.*axis);
        palms += frame.palm;
    }
    if (palms == 0) return {};
    const float palm = palms / static_cast<float>(positions.size());
    for (float& at : positions) at /= palm;
    return positions;
}

}  // namespace sg
