#include "vision/reading.hpp"

#include <algorithm>

namespace sg::vision {
namespace {

constexpr float worth_another_look = 0.25F;  // a threshold on presence
constexpr float likely_palm = 0.55F;
constexpr float least_for_a_hand = 0.5F;  // this and the next two are thresholds on confidence
constexpr float least_for_a_shape = 0.62F;
// An open hand needs more confidence, because the model mistakes faces and furniture for open hands.
constexpr float least_for_open = 0.74F;
// Those mistakes are mostly small. So the confidence needed falls as a hand grows from the first to the
// second of these shares of the picture.
constexpr float small_hand = 0.4F;
constexpr float large_hand = 0.9F;
// The confidence penalty when the looks disagree on joint positions. It is multiplied by the disagreement, as
// a fraction of the crop's side.
constexpr float cost_of_scatter = 3;

// A small variation of the crop. A correct reading stays the same across variations, while a wrong one
// usually changes.
struct Look {
    Exposure exposure;
    bool mirrored;
    float zoom;
    float tilt;

    View at(const Crop& crop) const {
        return {{crop.centre, crop.side * zoom, crop.angle + tilt, mirrored}, exposure};
    }
};

constexpr Look plain_look{Exposure::Levelled, false, 1, 0};
constexpr Look mirrored_look{Exposure::Levelled, true, 1.1F, 0};
constexpr std::array<Look, 5> close_looks{{plain_look,
                                           {Exposure::AsShot, true, 1.1F, 0},
                                           {Exposure::Lifted, true, 0.95F, -0.1F},
                                           {Exposure::Balanced, false, 1.15F, -0.2F},
                                           {Exposure::Levelled, true, 1.2F, 0.2F}}};
// Extra crops to try, because the palm model often gets the direction and size of a fist wrong.
constexpr std::array<Look, 4> retry_looks{{{Exposure::Lifted, true, 0.75F, 0},
                                           {Exposure::Balanced, false, 1.3F, 0},
                                           {Exposure::Levelled, false, 1, 1.3F},
                                           {Exposure::Levelled, true, 1, -1.3F}}};

Landmarks weighted_mean(std::span<const Landmarks> looks) {
    Joints mean{};
    Fingers fingers;
    float weight = 1e-6F;
    for (const Landmarks& look : looks) {
        weight += look.presence * look.presence;
        const float share = look.presence * look.presence / weight;
        for (std::size_t joint = 0; joint < mean.size(); ++joint) {
            mean[joint].x += (look.joints[joint].x - mean[joint].x) * share;
            mean[joint].y += (look.joints[joint].y - mean[joint].y) * share;
            mean[joint].z += (look.joints[joint].z - mean[joint].z) * share;
        }
        fingers.blend(look.fingers, share);
    }
    return {mean, fingers};
}

float mean_distance(const Joints& a, const Joints& b) {
    float sum = 0;
    for (std::size_t joint = 0; joint < a.size(); ++joint) sum += length(a[joint].flat() - b[joint].flat());
    return sum / static_cast<float>(a.size());
}

// True for a small, low hand that points down. Such a hand is hanging at someone's side, not throwing.
bool is_hanging_down(const Crop& crop, Vec2 picture_size) {
    return std::cos(crop.angle) < -0.7F && crop.centre.y > 0.6F * picture_size.y &&
           crop.side < 0.3F * std::max(picture_size.x, picture_size.y);
}

float confidence_needed(HandShape shape, const Crop& crop, Vec2 picture_size) {
    const float size = crop.side / std::max(picture_size.x, picture_size.y);
    return std::lerp(shape == HandShape::Open ? least_for_open : least_for_a_shape, least_for_a_hand,
                     std::clamp((size - small_hand) / (large_hand - small_hand), 0.0F, 1.0F));
}

std::optional<Hand> consensus(std::span<const Landmarks> looks, Vec2 picture_size) {
    const Landmarks mean = weighted_mean(looks);
    Hand hand{mean.joints};
    const Crop crop = hand.crop();
    const HandShape shape = shape_of(mean.fingers);
    float presence = 0;
    float dissent = 0;
    for (const Landmarks& look : looks) {
        const float scatter = mean_distance(look.joints, hand.joints) / crop.side;
        hand.confidence += look.presence * (1 - cost_of_scatter * scatter) / static_cast<float>(looks.size());
        presence += look.presence;
        const HandShape seen = shape_of(look.fingers);
        if (seen != shape && seen != HandShape::Unsure) dissent += look.presence;
    }
    if (std::isnan(hand.confidence) || hand.confidence < least_for_a_hand) return std::nullopt;
    const bool sure = hand.confidence > confidence_needed(shape, crop, picture_size);
    if (sure && dissent < presence / 4 && !is_hanging_down(crop, picture_size)) hand.shape = shape;
    return hand;
}

}  // namespace

std::optional<Hand> read_hand_thoroughly(Network& landmarks, const Picture& picture, const Palm& palm) {
    Landmarks seen = find_landmarks(landmarks, picture, plain_look.at(palm.crop));
    for (const Look& look : retry_looks)
        if (seen.presence < worth_another_look && palm.score > likely_palm)
            seen = find_landmarks(landmarks, picture, look.at(palm.crop));
    if (seen.presence < worth_another_look) return std::nullopt;
    seen = find_landmarks(landmarks, picture, plain_look.at(crop_around(seen.joints)));
    if (seen.presence < worth_another_look) return std::nullopt;

    std::array<Landmarks, close_looks.size()> looks;
    std::ranges::transform(close_looks, looks.begin(), [&](const Look& look) {
        return find_landmarks(landmarks, picture, look.at(crop_around(seen.joints)));
    });
    // Drop the worst look, because one of the exposures may not suit this light at all.
    std::ranges::sort(looks, std::greater{}, &Landmarks::presence);
    return consensus(std::span(looks).first(looks.size() - 1), picture.size());
}

std::optional<Hand> read_hand_quickly(Network& landmarks, const Picture& picture, const Crop& crop) {
    const Landmarks first = find_landmarks(landmarks, picture, plain_look.at(crop));
    if (first.presence < worth_another_look) return std::nullopt;

    return consensus(
        std::array{first, find_landmarks(landmarks, picture, mirrored_look.at(crop_around(first.joints)))},
        picture.size());
}

}  // namespace sg::vision
