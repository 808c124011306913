#include "vision/search.hpp"

#include <algorithm>
#include <numbers>

namespace sg::vision {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
constexpr std::size_t quick_views = 2;
constexpr std::size_t palms_a_view = 3;
constexpr int tries_at_one_place = 4;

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

// The hands found so far in one photograph.
class Findings {
public:
    Findings(Network& landmarks, const Picture& picture) : landmarks_(landmarks), picture_(picture) {}

    void search(Network& palm_model, std::span<const View> views) {
        for (const View& view : views) {
            if (!worth_trying(view.crop)) return;
            std::vector<Palm> palms = find_palms(palm_model, picture_, view);
            palms.resize(std::min(palms.size(), palms_a_view));
            for (const Palm& palm : palms) consider(palm);
        }
    }

    void try_without_palm(const Crop& crop) {
        if (!worth_trying(crop)) return;
        const std::optional<Hand> hand = read_hand_thoroughly(landmarks_, picture_, {crop});
        if (hand && hand->clear()) add(hand);
    }

    std::optional<Hand> best() const {
        if (hands_.empty()) return std::nullopt;
        return std::ranges::max(hands_, {},
                                [&](const Hand& hand) { return prominence(hand, picture_.size()); });
    }

private:
    void consider(const Palm& palm) {
        const auto here = [&](const Crop& other) { return same_place(other, palm.crop); };
        const auto settled = [&](const Hand& hand) { return hand.clear() && here(hand.crop()); };
        if (std::ranges::any_of(hands_, settled) || std::ranges::count_if(tried_, here) >= tries_at_one_place)
            return;
        tried_.push_back(palm.crop);
        add(read_hand_thoroughly(landmarks_, picture_, palm));
    }

    void add(const std::optional<Hand>& hand) {
        if (!hand) return;
        const auto twin = std::ranges::find_if(
            hands_, [&](const Hand& other) { return same_place(other.crop(), hand->crop()); });
        if (twin == hands_.end())
            hands_.push_back(*hand);
        else if (hand->confidence > twin->confidence)
            *twin = *hand;
    }

    // False once a clear hand has been found that is held up, or is larger than any that this view could add.
    bool worth_trying(const Crop& view) const {
        const std::optional<Hand> hand = best();
        if (!hand || !hand->clear()) return true;
        const Crop crop = hand->crop();
        const bool held_up = std::cos(crop.angle) > 0.7F && crop.centre.y < 0.7F * picture_.size().y;
        return !held_up && crop.side < 0.5F * std::min(view.side, longer(picture_.size()));
    }
    Network& landmarks_;
    const Picture& picture_;
    std::vector<Hand> hands_;
    std::vector<Crop> tried_;
};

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

std::optional<Hand> find_hand(const HandModels& models, const Picture& picture) {
    Findings findings(*models.landmarks, picture);
    const std::vector<View> views = search_views(picture.size());
    findings.search(*models.palms, std::span(views).first(quick_views));
    for (std::size_t turn = 0; turn < 4; ++turn)
        findings.try_without_palm(filling_crop(picture.size(), turn));
    findings.search(*models.palms, std::span(views).subspan(quick_views));
    return findings.best();
}

}  // namespace sg::vision
