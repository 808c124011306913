#include "vision/tracker.hpp"

namespace sg::vision {
namespace {

// While a hand is followed, the player may raise the other one.
constexpr std::size_t frames_between_searches = 8;
// What cannot be read may be no hand at all.
constexpr std::size_t frames_between_searches_if_unsure = 3;
// So that two hands alike do not take turns.
constexpr float margin_to_switch = 1.2F;

}  // namespace

void Tracker::search(const Picture& picture, const View& view) {
    frames_since_search_ = 0;
    const bool sure = hand_ && hand_->shape != HandShape::Unsure;
    for (const Palm& palm : find_palms(*models_.palms, picture, view)) {
        if (sure && same_place(palm.crop, hand_->crop())) continue;
        const std::optional<Hand> found = glance(*models_.landmarks, picture, palm.crop);
        const float to_beat = hand_ ? margin_to_switch * prominence(*hand_, picture.size()) : 0;
        if (found && prominence(*found, picture.size()) > to_beat) hand_ = found;
        return;
    }
}

// Every other search is of the whole picture, and the rest of the views take turns between.
View Tracker::next_view(const Picture& picture) {
    const std::vector<View> views = search_views(picture.size());
    const std::size_t turn = failed_searches_++;
    return turn % 2 == 0 ? views.front() : views[1 + turn / 2 % (views.size() - 1)];
}

Sighting Tracker::see(Image frame) {
    const Picture picture(std::move(frame));
    if (hand_) hand_ = glance(*models_.landmarks, picture, hand_->crop());
    const bool sure = hand_ && hand_->shape != HandShape::Unsure;
    if (sure) failed_searches_ = 0;
    if (!hand_ ||
        ++frames_since_search_ >= (sure ? frames_between_searches : frames_between_searches_if_unsure))
        search(picture, next_view(picture));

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
