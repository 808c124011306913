#include "engine/input/focus_filter.hpp"

#include <utility>

namespace sg {
namespace {

// The click that gives the focus arrives within this long of it.
constexpr double focus_click_seconds = 0.1;
// A key that is held as the focus comes looks like a new press at its next repeat, which comes within the
// first of these times. It then repeats again within the second, and a new press never repeats so soon.
constexpr double longest_repeat_delay = 0.7;
constexpr double longest_repeat_gap = 0.12;

}  // namespace

std::vector<DeviceEvent> FocusFilter::filter(const std::vector<DeviceEvent>& events, double seconds) {
    click_ignored_seconds_ -= seconds;
    key_doubted_seconds_ -= seconds;
    verdict_seconds_ -= seconds;
    for (const DeviceEvent& event : events)
        if (admits(event)) waiting_.push_back(event);
    if (verdict_seconds_ <= 0) doubted_key_.reset();
    if (doubted_key_) return {};
    return std::exchange(waiting_, {});
}

bool FocusFilter::admits(const DeviceEvent& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event)) return admits_key(*key);
    if (const auto* pointer = std::get_if<PointerChanged>(&event)) return admits_pointer(*pointer);
    if (std::holds_alternative<WheelTurned>(event)) return focused_;
    if (std::holds_alternative<TextTyped>(event)) return !stale_key_;

    if (const auto* repeat = std::get_if<KeyRepeated>(&event)) {
        if (repeat->key == doubted_key_) drop_doubted_key();
    } else if (const auto* button = std::get_if<ButtonChanged>(&event)) {
        // A pad is heard in the background only if the player has told SDL to allow that.
        focused_ = focused_ || button->down;
    } else if (std::holds_alternative<FingerChanged>(event)) {
        focused_ = true;
    } else if (std::holds_alternative<FocusGained>(event)) {
        focused_ = true;
        click_ignored_seconds_ = focus_click_seconds;
        key_doubted_seconds_ = longest_repeat_delay;
    } else if (std::holds_alternative<FocusLost>(event)) {
        focused_ = false;
        // The button's release will go to another window.
        if (const std::optional<Vec2> at = std::exchange(dragged_to_, std::nullopt))
            waiting_.emplace_back(PointerChanged{PointerChanged::Kind::Released, *at});
    }
    return true;
}

bool FocusFilter::admits_key(const KeyChanged& event) {
    if (event.down || event.key == doubted_key_) doubted_key_.reset();
    if (event.down || event.key == stale_key_) stale_key_.reset();
    if (!event.down) return true;
    focused_ = true;
    // Only the first key is in doubt, because a new press stops an older key from repeating.
    if (!is_modifier(event.key) && std::exchange(key_doubted_seconds_, 0) > 0) {
        doubted_key_ = event.key;
        verdict_seconds_ = longest_repeat_gap;
    }
    return true;
}

bool FocusFilter::admits_pointer(const PointerChanged& event) {
    using Kind = PointerChanged::Kind;
    if (event.kind == Kind::Released) return std::exchange(dragged_to_, std::nullopt).has_value();
    if (event.kind == Kind::Pressed && (!std::exchange(focused_, true) || click_ignored_seconds_ > 0))
        return false;
    if (event.kind == Kind::Pressed || dragged_to_) dragged_to_ = event.at;
    return focused_;
}

void FocusFilter::drop_doubted_key() {
    stale_key_ = std::exchange(doubted_key_, std::nullopt);
    std::erase_if(waiting_, [this](const DeviceEvent& event) {
        const auto* key = std::get_if<KeyChanged>(&event);
        return key != nullptr ? key->key == stale_key_ : std::holds_alternative<TextTyped>(event);
    });
}

}  // namespace sg
