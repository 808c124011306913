#include "vision/tracker.hpp"

#include <algorithm>

namespace sg::vision {
namespace {

// Keep searching while tracking a hand, because the player may raise the other one.
constexpr std::size_t frames_between_searches = 8;
// Search more often while the tracked hand is unreadable, because it may not be a hand.
constexpr std::size_t frames_between_searches_if_unsure = 3;
// Another hand must be this much more prominent, so that tracking does not flip between two similar hands.
constexpr float margin_to_switch = 1.2F;

}  // namespace

void Tracker::consider(const Picture& picture, const Crop& crop) {
    const std::optional<Hand> found = read_hand_quickly(*models_.landmarks, picture, crop);
    const float to_beat = hand_ ? margin_to_switch * prominence(*hand_, picture.size()) : 0;
    if (found && prominence(*found, picture.size()) > to_beat) hand_ = found;
}

void Tracker::search_in(const Picture& picture, const View& view) {
    const std::vector<Palm> palms = find_palms(*models_.palms, picture, view);
    const auto other = std::ranges::find_if(
        palms, [&](const Palm& palm) { return !sure() || !same_place(palm.crop, hand_->crop()); });
    if (other != palms.end()) consider(picture, other->crop);
}

// Looks for a hand. Successive calls take turns among three methods: the palm model on the whole picture, the
// palm model on another region from `search_views`, and the landmark model alone on the whole picture.
void Tracker::search(const Picture& picture) {
    const std::vector<View> views = search_views(picture.size());
    const std::size_t round = failed_searches_ / 3;
    switch (failed_searches_++ % 3) {
        case 0: search_in(picture, views.front()); break;
        case 1: search_in(picture, views[1 + round % (views.size() - 1)]); break;
        default:
            consider(picture, filling_crop(picture.size(), round));
            consider(picture, filling_crop(picture.size(), round + 2));
    }
    frames_since_search_ = 0;
}

Sighting Tracker::see(Image frame) {
    const Picture picture(std::move(frame));
    if (hand_) hand_ = read_hand_quickly(*models_.landmarks, picture, hand_->crop());
    if (sure()) failed_searches_ = 0;
    const std::size_t interval = sure() ? frames_between_searches : frames_between_searches_if_unsure;
    if (!hand_ || ++frames_since_search_ >= interval) search(picture);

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
