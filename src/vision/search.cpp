#include "vision/search.hpp"

#include <algorithm>
#include <numbers>

namespace sg::vision {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
constexpr float least_presence = 0.5F;

// Small changes under which a real hand keeps its shape, and a misread one tends not to.
struct Look {
    Exposure exposure;
    bool mirrored;
    float zoom;
    float tilt;
};
constexpr std::array<Look, 6> all_looks{{{Exposure::Levelled, false, 1, 0},
                                         {Exposure::AsShot, true, 1.1F, 0},
                                         {Exposure::Levelled, true, 1.25F, 0.2F},
                                         {Exposure::Balanced, false, 1.15F, -0.2F},
                                         {Exposure::Lifted, true, 0.95F, -0.1F},
                                         {Exposure::AsShot, false, 1.25F, 0.1F}}};

void add_tiles(std::vector<View>& views, Vec2 size, float side, Exposure exposure) {
    // They overlap by at least a third, so that a hand too small for the larger views is whole in one.
    const auto count = [&](float span) {
        return 1 + static_cast<int>(std::ceil((span - side) / side * 1.5F - 0.01F));
    };
    const auto middle = [&](float span, int index) {
        if (count(span) <= 1) return span / 2;
        return side / 2 + (span - side) * static_cast<float>(index) / static_cast<float>(count(span) - 1);
    };
    for (int row = 0; row < std::max(1, count(size.y)); ++row)
        for (int column = 0; column < std::max(1, count(size.x)); ++column)
            views.push_back({{{middle(size.x, column), middle(size.y, row)}, side}, exposure});
}

}  // namespace

std::vector<View> search_views(Vec2 picture_size) {
    const Vec2 centre = picture_size * 0.5F;
    const float side = std::max(picture_size.x, picture_size.y);
    std::vector<View> views{{{centre, side}, Exposure::Levelled},
                            {{centre, side * 1.7F}, Exposure::AsShot},
                            {{centre, side, 0, true}, Exposure::Lifted},
                            {{centre, side * 1.3F, quarter_turn}, Exposure::Levelled},
                            {{centre, side * 1.3F, -quarter_turn}, Exposure::Balanced},
                            {{centre, side * 2.4F, 2 * quarter_turn}, Exposure::Levelled}};
    add_tiles(views, picture_size, side * 0.6F, Exposure::Levelled);
    add_tiles(views, picture_size, side * 0.34F, Exposure::Levelled);
    return views;
}

std::optional<Hand> examine(Network& landmarks, const Picture& picture, Crop crop, std::size_t looks) {
    Landmarks first = find_landmarks(landmarks, picture, {crop, Exposure::Levelled});
    if (first.presence < least_presence) return std::nullopt;
    crop = crop_around(first.joints);
    Hand hand;
    float weight = 0;
    for (const Look& look : std::span(all_looks).first(looks)) {
        const Landmarks seen = find_landmarks(
            landmarks, picture,
            {{crop.centre, crop.side * look.zoom, crop.angle + look.tilt, look.mirrored}, look.exposure});
        if (seen.presence > weight) weight = seen.presence, hand.joints = seen.joints;
        hand.confidence += seen.presence / static_cast<float>(looks);
    }
    if (hand.confidence < least_presence) return std::nullopt;
    hand.shape = shape_of(hand.joints);
    return hand;
}

bool same_place(const Crop& a, const Crop& b) {
    return length(a.centre - b.centre) < 0.3F * std::max(a.side, b.side);
}

float prominence(const Hand& hand, Vec2 picture_size) {
    const Crop crop = crop_around(hand.joints);
    const float upright = 1 + 0.4F * std::cos(crop.angle);
    const float raised = 1.5F - std::clamp(crop.centre.y / picture_size.y, 0.0F, 1.0F);
    return hand.confidence * hand.confidence * crop.side * upright * raised;
}

std::optional<Hand> find_hand(const HandModels& models, const Picture& picture) {
    std::optional<Hand> best;
    for (const View& view : search_views(picture.size()))
        for (const Palm& palm : find_palms(*models.palms, picture, view))
            if (auto hand = examine(*models.landmarks, picture, palm.crop, 2)) return hand;
    return best;
}

}  // namespace sg::vision
