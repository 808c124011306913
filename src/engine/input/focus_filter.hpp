// Drops the input that reaches the window by accident as the focus comes and goes.
#pragma once

#include <optional>
#include <vector>

#include "engine/input/device_event.hpp"

namespace sg {

// It drops the mouse over a window without the focus, the click that brings the focus back, and a key that
// has been held since another window had the focus.
class FocusFilter {
public:
    // Takes a frame's events and the time since the last frame. Returns the events to act on, in order.
    std::vector<DeviceEvent> filter(const std::vector<DeviceEvent>& events, double seconds);
    bool focused() const { return focused_; }

private:
    // Returns false for an event to drop.
    bool admits(const DeviceEvent& event);
    bool admits_key(const KeyChanged& event);
    bool admits_pointer(const PointerChanged& event);
    void drop_doubted_key();

    std::vector<DeviceEvent> waiting_;
    bool focused_ = true;
    double click_ignored_seconds_ = 0;  // these three count down
    double key_doubted_seconds_ = 0;
    double verdict_seconds_ = 0;
    std::optional<Key> doubted_key_;  // events wait until it is known whether this was a real press
    std::optional<Key> stale_key_;    // held since before the focus came
    std::optional<Vec2> dragged_to_;
};

}  // namespace sg
