// What a press means: the only input that scenes and the overlay see.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/geometry.hpp"
#include "engine/input/device_event.hpp"

namespace sg {

// clang-format off
enum class Action : std::uint8_t {
    Up, Down, Left, Right, PageUp, PageDown, Confirm, Back, PreviousTab, NextTab,
    Choice1, Choice2, Choice3, FurtherChoice, Pause, Overlay, Fullscreen,
    Type, Erase, Point, Click, Release, ScrollUp, ScrollDown,
    Unbound,  // any other press, which can still skip an animation
    PadLost, FocusLost, FocusGained,
};
// clang-format on

// Which bindings are in force. One press gives one action, and this decides which.
// Join and Couch are Menu and Play for two people, with the keyboard split between them.
// Under Capture nothing is bound, and a press says only which key or button it was.
enum class InputMode : std::uint8_t { Menu, Play, Typing, Dial, Join, Couch, Capture };

constexpr bool takes_text(InputMode controls) {
    return controls == InputMode::Typing || controls == InputMode::Dial;
}

// What a press came from. The mouse goes with the keys.
struct Controller {
    enum class Kind : std::uint8_t { Keys, RightKeys, Pad };

    Kind kind = Kind::Keys;
    int pad = 0;
    bool operator==(const Controller&) const = default;
};

// Choices come in banks of three: a shoulder button or a row of keys picks the bank.
inline constexpr int choices_a_bank = 3;
inline constexpr int most_choices = 15;

struct Input {
    Action action = Action::Unbound;
    bool repeat = false;  // from holding a direction
    Vec2 pointer;
    std::string text;
    Controller from;
    std::optional<int> choice;  // from 0, over all banks
    std::optional<Key> key;     // key and button are set only under InputMode::Capture
    std::optional<Button> button;

    // A fresh press of a key or button, not movement, a repeat or a device or focus event.
    bool is_press() const {
        constexpr std::array passive{Action::Point,      Action::Release, Action::ScrollUp,
                                     Action::ScrollDown, Action::PadLost, Action::FocusLost,
                                     Action::FocusGained};
        return !repeat && std::ranges::count(passive, action) == 0;
    }
    // -1 for `less`, 1 for `more`, 0 for any other action.
    int along(Action less, Action more) const { return (action == more ? 1 : 0) - (action == less ? 1 : 0); }
};

inline std::string_view name_of(Action action) {
    constexpr auto names = std::to_array<std::string_view>(
        {"up",      "down",         "left",        "right",    "page_up",  "page_down",  "confirm",
         "back",    "previous_tab", "next_tab",    "choice_1", "choice_2", "choice_3",   "further_choice",
         "pause",   "overlay",      "fullscreen",  "type",     "erase",    "point",      "click",
         "release", "scroll_up",    "scroll_down", "unbound",  "pad_lost", "focus_lost", "focus_gained"});
    static_assert(names.size() == static_cast<std::size_t>(Action::FocusGained) + 1);
    return names[static_cast<std::size_t>(action)];
}

// The key or button that does something, on the device last used. Empty if none does.
struct Prompt {
    std::string label;
    std::string_view icon;
    bool round = false;

    bool empty() const { return label.empty() && icon.empty(); }
};

}  // namespace sg
