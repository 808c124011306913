#include "vision/search.hpp"

#include <algorithm>
#include <numbers>

namespace sg::vision {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

void add_tiles(std::vector<View>& views, Vec2 size, float side, Exposure exposure) {
    // Tiles overlap by at least a third, so that a small hand is entirely inside one of them.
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

float longer(Vec2 size) {
    return std::max(size.x, size.y);
}

}  // namespace

std::vector<View> search_views(Vec2 picture_size) {
    const Vec2 centre = picture_size * 0.5F;
    const float side = longer(picture_size);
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

Crop filling_crop(Vec2 picture_size, std::size_t quarter_turns) {
    return {picture_size * 0.5F, longer(picture_size), quarter_turn * static_cast<float>(quarter_turns % 4)};
}

bool same_place(const Crop& a, const Crop& b) {
    const auto [small, large] = std::minmax(a.side, b.side);
    return length(a.centre - b.centre) < 0.25F * large && large < 2 * small;
}

float prominence(const Hand& hand, Vec2 picture_size) {
    const Crop crop = hand.crop();
    const float upright = 1 + 0.4F * std::cos(crop.angle);
    const float raised = 1.5F - std::clamp(crop.centre.y / picture_size.y, 0.0F, 1.0F);
    const float readable = hand.shape == HandShape::Unsure ? 0.7F : 1;
    return std::pow(hand.confidence, 3.0F) * std::sqrt(crop.side) * upright * raised * readable;
}

}  // namespace sg::vision
