#include "lab/camera/find_hand.hpp"

#include <algorithm>

namespace sg::vision {
namespace {

constexpr std::size_t quick_views = 2;
constexpr std::size_t palms_a_view = 3;
constexpr int tries_at_one_place = 4;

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
        // With no palm to vouch for it, a doubtful hand counts only if it does fill the picture.
        if (hand && (hand->clear() || same_place(hand->crop(), crop))) add(hand);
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
        return !held_up &&
               crop.side < 0.5F * std::min(view.side, std::max(picture_.size().x, picture_.size().y));
    }
    Network& landmarks_;
    const Picture& picture_;
    std::vector<Hand> hands_;
    std::vector<Crop> tried_;
};

}  // namespace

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
