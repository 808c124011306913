// A press after it is mapped to an action. Scenes and the overlay see no other input.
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
    Choice1, Choice2, Choice3, FurtherChoice, Pause, Overlay, PassFocus, Fullscreen,
    Type, Erase, Copy, Paste, Point, Click, Release, ScrollUp, ScrollDown,
    Unbound,  // any other press, which can still skip an animation
    UnmappedPlugged, UnmappedPress, UnmappedLost, PadLost, FocusLost, FocusGained,
};
// clang-format on

// Selects which bindings apply. Join and Couch are the two-player forms of Menu and Play, with the keyboard
// split in half. In Capture, a press has no action and only reports its key or button.
enum class InputMode : std::uint8_t { Menu, Play, Typing, Dial, Join, Couch, Capture };

// Which side gets the arrows, the stick and Confirm. None while the overlay is closed or has nothing to work.
enum class OverlayFocus : std::uint8_t { None, Game, Overlay };

constexpr bool takes_text(InputMode controls) {
    return controls == InputMode::Typing || controls == InputMode::Dial;
}

// The device that a press came from. The mouse and a touch screen count as part of the keyboard.
struct Controller {
    enum class Kind : std::uint8_t { Keys, RightKeys, Pad };

    Kind kind = Kind::Keys;
    int pad = 0;
    bool operator==(const Controller&) const = default;
};

// Choices come in groups of three, called banks. A shoulder button or a row of keys selects the bank.
inline constexpr int choices_a_bank = 3;
inline constexpr int most_choices = 15;

constexpr Action choice_action(int choice) {
    return std::array{Action::Choice1, Action::Choice2, Action::Choice3}[choice % choices_a_bank];
}

// True for an action that repeats while its key is held.
constexpr bool repeats(Action action) {
    return action <= Action::PageDown || action == Action::Erase;
}
inline constexpr float first_repeat_seconds = 0.4F;
inline constexpr float next_repeat_seconds = 0.08F;

struct Input {
    Action action = Action::Unbound;
    bool repeat = false;  // an automatic repeat of a held direction
    Vec2 pointer;
    std::string text;
    Controller from;
    std::optional<int> choice;  // index of the choice, from 0, counted across all banks
    std::optional<Key> key;     // key and button are set only under InputMode::Capture
    std::optional<Button> button;
    bool pasted = false;   // the text to type is the clipboard's, and replaces what the field holds
    bool dragged = false;  // a finger that is down is pulling a slider to the pointer, or scrolling

    // True for a new press of a key or button. False for movement, repeats, and device or focus events.
    bool is_press() const {
        return !repeat && action <= Action::Unbound && (!has_pointer() || action == Action::Click);
    }
    bool has_pointer() const { return action >= Action::Point && action <= Action::ScrollDown; }
    // Returns -1 for `less`, 1 for `more`, 0 for any other action.
    int along(Action less, Action more) const { return (action == more ? 1 : 0) - (action == less ? 1 : 0); }
};

inline std::string_view name_of(Action action) {
    constexpr auto names = std::to_array<std::string_view>({"up",
                                                            "down",
                                                            "left",
                                                            "right",
                                                            "page_up",
                                                            "page_down",
                                                            "confirm",
                                                            "back",
                                                            "previous_tab",
                                                            "next_tab",
                                                            "choice_1",
                                                            "choice_2",
                                                            "choice_3",
                                                            "further_choice",
                                                            "pause",
                                                            "overlay",
                                                            "pass_focus",
                                                            "fullscreen",
                                                            "type",
                                                            "erase",
                                                            "copy",
                                                            "paste",
                                                            "point",
                                                            "click",
                                                            "release",
                                                            "scroll_up",
                                                            "scroll_down",
                                                            "unbound",
                                                            "unmapped_plugged",
                                                            "unmapped_press",
                                                            "unmapped_lost",
                                                            "pad_lost",
                                                            "focus_lost",
                                                            "focus_gained"});
    static_assert(names.size() == static_cast<std::size_t>(Action::FocusGained) + 1);
    return names[static_cast<std::size_t>(action)];
}

// The key or button to show for an action, on the device last used. Empty if the action has none.
struct Prompt {
    std::string label;
    std::string_view icon;
    bool round = false;

    bool empty() const { return label.empty() && icon.empty(); }
};

}  // namespace sg
