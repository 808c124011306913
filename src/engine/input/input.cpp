#include "engine/input/input.hpp"

#include <algorithm>
#include <array>

namespace sg {

bool Input::is_press() const {
    constexpr std::array passive{Action::Point,   Action::Release,   Action::ScrollUp,   Action::ScrollDown,
                                 Action::PadLost, Action::FocusLost, Action::FocusGained};
    return !repeat && std::ranges::count(passive, action) == 0;
}

std::string_view name_of(Action action) {
    constexpr auto names = std::to_array<std::string_view>(
        {"up",      "down",         "left",        "right",    "page_up",  "page_down",  "confirm",
         "back",    "previous_tab", "next_tab",    "choice_1", "choice_2", "choice_3",   "further_choice",
         "pause",   "overlay",      "fullscreen",  "type",     "erase",    "point",      "click",
         "release", "scroll_up",    "scroll_down", "unbound",  "pad_lost", "focus_lost", "focus_gained"});
    static_assert(names.size() == static_cast<std::size_t>(Action::FocusGained) + 1);
    return names[static_cast<std::size_t>(action)];
}

}  // namespace sg
