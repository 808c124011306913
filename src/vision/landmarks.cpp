#include "vision/landmarks.hpp"

#include <algorithm>
#include <limits>

namespace sg::vision {
namespace {

constexpr int palm_pixels = 192;
constexpr int landmark_pixels = 224;
constexpr std::size_t values_a_box = 18;
constexpr float least_palm_score = 0.3F;

Network::Outputs show(Network& model, const Picture& picture, const View& view, int pixels) {
    std::vector<float> rgb = picture.cut(view.crop, pixels);
    expose(rgb, pixels, view.exposure);
    return model.run(rgb);
}

// Returns the centre of one of the palm model's anchor boxes. There are two for each cell of a 24 by 24 grid,
// then six for each cell of a 12 by 12 grid.
Vec2 anchor(std::size_t index) {
    constexpr std::size_t fine_anchors = std::size_t{24} * 24 * 2;
    const bool fine = index < fine_anchors;
    const std::size_t cells = fine ? 24 : 12;
    const std::size_t cell = fine ? index / 2 : (index - fine_anchors) / 6;
    const std::size_t row = cell / cells;
    return Vec2{static_cast<float>(cell % cells) + 0.5F, static_cast<float>(row) + 0.5F} *
           (1 / static_cast<float>(cells));
}

float angle_of_up(Vec2 up) {
    return std::atan2(up.x, -up.y);
}

// A weighted mean of the boxes that the model found for one palm.
struct PalmBoxes {
    Vec2 centre;
    Vec2 up;
    float side = 0;
    float best = 0;
    float weight = 0;

    void merge(const PalmBoxes& other) {
        weight += other.weight;
        const float share = other.weight / weight;
        centre = centre + (other.centre - centre) * share;
        up = up + (other.up - up) * share;
        side += (other.side - side) * share;
    }
};

}  // namespace

std::vector<Palm> find_palms(Network& model, const Picture& picture, const View& view) {
    const Network::Outputs outputs = show(model, picture, view, palm_pixels);
    std::vector<PalmBoxes> boxes;
    for (std::size_t index = 0; index < outputs[1].size(); ++index) {
        const float score = 1 / (1 + std::exp(-outputs[1][index]));
        const std::span<const float> box = outputs[0].subspan(index * values_a_box, values_a_box);
        if (score < least_palm_score || box[2] <= 0) continue;
        const auto point = [&](std::size_t at) {
            return view.crop.place(anchor(index) + Vec2{box[at], box[at + 1]} * (1.0F / palm_pixels));
        };
        // Key points follow the box in the output. The first is the wrist and the third is the middle
        // knuckle.
        boxes.push_back({point(0), point(8) - point(4), box[2] / palm_pixels * view.crop.side, score, score});
    }
    std::ranges::sort(boxes, std::greater{}, &PalmBoxes::best);

    std::vector<PalmBoxes> merged;
    for (const PalmBoxes& box : boxes) {
        const auto same = std::ranges::find_if(
            merged, [&](const PalmBoxes& kept) { return length(kept.centre - box.centre) < kept.side / 2; });
        if (same == merged.end())
            merged.push_back(box);
        else
            same->merge(box);
    }

    std::vector<Palm> palms;
    palms.reserve(merged.size());
    for (const PalmBoxes& palm : merged) {
        const float angle = angle_of_up(palm.up);
        palms.push_back(
            {{palm.centre + turned({0, -palm.side / 2}, angle), 2.6F * palm.side, angle}, palm.best});
    }
    return palms;
}

Landmarks find_landmarks(Network& model, const Picture& picture, const View& view) {
    const Network::Outputs outputs = show(model, picture, view, landmark_pixels);
    Landmarks found{.presence = outputs[1][0]};
    Joints solid;
    for (std::size_t joint = 0; joint < found.joints.size(); ++joint) {
        const std::span<const float> xyz = outputs[0].subspan(3 * joint, 3);
        const Vec2 at = view.crop.place(Vec2{xyz[0], xyz[1]} * (1.0F / landmark_pixels));
        found.joints[joint] = {at.x, at.y, xyz[2] / landmark_pixels * view.crop.side};
        solid[joint] = {outputs[3][3 * joint], outputs[3][3 * joint + 1], outputs[3][3 * joint + 2]};
    }
    found.fingers = measure_fingers(found.joints, solid);
    return found;
}

Crop crop_around(const Joints& joints) {
    const Vec2 knuckles =
        joints[knuckle(1)].flat() * 0.5F + (joints[knuckle(0)].flat() + joints[knuckle(2)].flat()) * 0.25F;
    const float angle = angle_of_up(knuckles - joints[wrist].flat());
    // Leave out the fingertips, so that the crop changes little as the hand opens.
    constexpr std::array<std::size_t, 12> steady{0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18};
    constexpr float far = std::numeric_limits<float>::max();
    Vec2 low{far, far};
    Vec2 high{-far, -far};
    for (const std::size_t joint : steady) {
        const Vec2 at = turned(joints[joint].flat(), -angle);
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    const Vec2 extent = high - low;
    const Vec2 centre = (low + high) * 0.5F - Vec2{0, 0.1F * extent.y};
    return {turned(centre, angle), 2 * std::max(extent.x, extent.y), angle};
}

}  // namespace sg::vision
