#include "engine/input/prompts.hpp"

#include <array>

namespace sg {
namespace {

// Key names in the order of Key, starting at Key::Enter.
constexpr auto key_names = std::to_array<std::string_view>(
    {"enter", "esc",  "backspace", "tab",    "space", "-",      "=",      "[",        "]",        "backslash",
     "",      ";",    "quote",     "grave",  ",",     ".",      "/",      "capslock", "f1",       "f2",
     "f3",    "f4",   "f5",        "f6",     "f7",    "f8",     "f9",     "f10",      "f11",      "f12",
     "",      "",     "",          "insert", "home",  "pageup", "delete", "end",      "pagedown", "right",
     "left",  "down", "up",        "",       "num/",  "num*",   "num-",   "num+",     "numenter", "num1",
     "num2",  "num3", "num4",      "num5",   "num6",  "num7",   "num8",   "num9",     "num0",     "num."});
constexpr int first_modifier = 224;
constexpr auto modifier_names =
    std::to_array<std::string_view>({"lctrl", "lshift", "", "", "rctrl", "rshift"});
constexpr auto button_names = std::to_array<std::string_view>(
    {"a", "b", "x", "y", "back", "start", "lb", "rb", "lt", "rt", "up", "down", "left", "right"});

template <class Names>
std::string name_at(const Names& names, int index) {
    return index >= 0 && index < std::ssize(names) ? std::string(names[index]) : "";
}

template <class Source>
std::optional<Source> source_named(std::string_view name, int count) {
    for (int code = 0; code < count && !name.empty(); ++code)
        if (name_of(static_cast<Source>(code)) == name) return static_cast<Source>(code);
    return std::nullopt;
}

}  // namespace

Prompt prompt_for(Button button, PadFamily family) {
    // Button labels for each pad family, in the order of Button.
    constexpr std::array<std::array<std::string_view, 10>, 3> marks{{
        {"A", "B", "X", "Y", "icons/view", "icons/menu", "LB", "RB", "LT", "RT"},
        {"icons/ps_cross", "icons/ps_circle", "icons/ps_square", "icons/ps_triangle", "icons/view",
         "icons/menu", "L1", "R1", "L2", "R2"},
        {"B", "A", "Y", "X", "-", "+", "L", "R", "ZL", "ZR"},
    }};
    constexpr std::array<std::string_view, 4> arrows{"icons/up", "icons/down", "icons/left", "icons/right"};
    if (button >= Button::Up)
        return {.icon = arrows[(static_cast<int>(button) - static_cast<int>(Button::Up)) % 4], .round = true};
    const std::string_view mark = marks[static_cast<int>(family)][static_cast<int>(button)];
    const bool round = button < Button::LeftShoulder;
    return mark.starts_with("icons/") ? Prompt{.icon = mark, .round = round}
                                      : Prompt{.label = std::string(mark), .round = round};
}

std::string name_of(Key key) {
    constexpr std::string_view characters = "abcdefghijklmnopqrstuvwxyz1234567890";
    const int code = static_cast<int>(key);
    if (key >= Key::A && key <= Key::Digit0) return {characters[code - static_cast<int>(Key::A)]};
    return code >= first_modifier ? name_at(modifier_names, code - first_modifier)
                                  : name_at(key_names, code - static_cast<int>(Key::Enter));
}

std::string name_of(Button button) {
    return name_at(button_names, static_cast<int>(button));
}

std::optional<Key> key_named(std::string_view name) {
    return source_named<Key>(name, first_modifier + static_cast<int>(modifier_names.size()));
}

std::optional<Button> button_named(std::string_view name) {
    return source_named<Button>(name, static_cast<int>(button_names.size()));
}

}  // namespace sg
