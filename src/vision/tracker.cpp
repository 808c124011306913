#include "vision/tracker.hpp"

namespace sg::vision {
namespace {

constexpr std::size_t looks_a_frame = 2;
// While a hand is followed, the player may raise the other one.
constexpr std::size_t frames_between_searches = 4;
// So that two hands alike do not take turns.
constexpr float margin_to_switch = 1.2F;

}  // namespace

void Tracker::search(const Picture& picture, const View& view) {
    for (const Palm& palm : find_palms(*models_.palms, picture, view)) {
        const bool followed = hand_ && same_place(palm.crop, crop_around(hand_->joints));
        if (followed && hand_->shape != HandShape::Unsure) continue;
        const std::optional<Hand> found = examine(*models_.landmarks, picture, palm.crop, looks_a_frame);
        if (found &&
            (!hand_ || followed ||
             prominence(*found, picture.size()) > margin_to_switch * prominence(*hand_, picture.size())))
            hand_ = found;
        return;
    }
}

Sighting Tracker::see(Image frame) {
    const Picture picture(std::move(frame));
    if (hand_) hand_ = examine(*models_.landmarks, picture, crop_around(hand_->joints), looks_a_frame);

    const std::vector<View> views = search_views(picture.size());
    if (!hand_ || ++frames_ % frames_between_searches == 0) search(picture, views.front());
    // The other views take turns.
    if (!hand_) search(picture, views[1 + next_view_++ % (views.size() - 1)]);

    Sighting sighting{.preview = picture.mirrored_preview(Sighting::preview_width),
                      .too_dark = picture.too_dark()};
    if (!hand_) return sighting;
    sighting.shape = hand_->shape;
    sighting.joints.reserve(hand_->joints.size());
    for (const Joint& joint : hand_->joints)
        sighting.joints.push_back({1 - joint.x / picture.size().x, joint.y / picture.size().y});
    return sighting;
}

}  // namespace sg::vision
