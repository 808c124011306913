#include "engine/bindings.hpp"

#include <algorithm>
#include <array>

namespace sg {
namespace {

constexpr unsigned bit_of(Controls controls) {
    return 1U << static_cast<unsigned>(controls);
}

constexpr unsigned on_joining = bit_of(Controls::Join);
constexpr unsigned on_couch = bit_of(Controls::Couch);
constexpr unsigned in_menus = bit_of(Controls::Menu) | on_joining;
constexpr unsigned in_duel = bit_of(Controls::Play);
constexpr unsigned on_dial = bit_of(Controls::Dial);
constexpr unsigned in_play = in_duel | on_dial | on_couch;
constexpr unsigned in_typing = bit_of(Controls::Typing);
constexpr unsigned out_of_play = in_menus | in_typing;
constexpr unsigned everywhere = out_of_play | in_play;

template <class Source>
struct Binding {
    Source source;
    Action action;
    unsigned where;
};

// clang-format off
constexpr auto key_bindings = std::to_array<Binding<Key>>({
    {Key::Digit1, Action::Choice1, in_duel}, {Key::A, Action::Choice1, in_duel}, {Key::Num1, Action::Choice1, in_duel},
    {Key::Digit2, Action::Choice2, in_duel}, {Key::S, Action::Choice2, in_duel}, {Key::Num2, Action::Choice2, in_duel},
    {Key::Digit3, Action::Choice3, in_duel}, {Key::D, Action::Choice3, in_duel}, {Key::Num3, Action::Choice3, in_duel},
    {Key::Up, Action::Up, everywhere},       {Key::Num8, Action::Up, in_menus},
    {Key::Down, Action::Down, everywhere},   {Key::Num2, Action::Down, in_menus},
    {Key::Left, Action::Left, everywhere},   {Key::Num4, Action::Left, in_menus},
    {Key::Right, Action::Right, everywhere}, {Key::Num6, Action::Right, in_menus},
    {Key::PageUp, Action::PageUp, everywhere}, {Key::PageDown, Action::PageDown, everywhere},
    {Key::Enter, Action::Confirm, everywhere}, {Key::NumEnter, Action::Confirm, everywhere},
    {Key::Space, Action::Confirm, in_menus | in_duel},
    {Key::Escape, Action::Back, out_of_play}, {Key::Escape, Action::Pause, in_play},
    {Key::Q, Action::PreviousTab, in_menus}, {Key::E, Action::NextTab, in_menus | in_duel},
    {Key::Tab, Action::NextTab, in_menus | in_duel},
    {Key::Backspace, Action::Erase, in_typing | on_dial},
    {Key::F2, Action::Choice1, on_dial}, {Key::F3, Action::Choice2, on_dial}, {Key::F4, Action::Choice3, on_dial},
    {Key::F1, Action::Overlay, everywhere}, {Key::F11, Action::Fullscreen, everywhere},
});

constexpr auto button_bindings = std::to_array<Binding<Button>>({
    {Button::West, Action::Choice1, in_play | on_joining}, {Button::North, Action::Choice2, in_play | on_joining}, {Button::East, Action::Choice3, in_play},
    {Button::Up, Action::Up, everywhere},       {Button::StickUp, Action::Up, everywhere},
    {Button::Down, Action::Down, everywhere},   {Button::StickDown, Action::Down, everywhere},
    {Button::Left, Action::Left, everywhere},   {Button::StickLeft, Action::Left, everywhere},
    {Button::Right, Action::Right, everywhere}, {Button::StickRight, Action::Right, everywhere},
    {Button::LeftShoulder, Action::PageDown, on_dial}, {Button::RightShoulder, Action::PageUp, on_dial},
    {Button::LeftTrigger, Action::PageDown, on_dial}, {Button::RightTrigger, Action::PageUp, on_dial},
    {Button::LeftTrigger, Action::PageUp, everywhere}, {Button::RightTrigger, Action::PageDown, everywhere},
    {Button::South, Action::Confirm, everywhere}, {Button::East, Action::Back, out_of_play},
    {Button::LeftShoulder, Action::PreviousTab, everywhere}, {Button::RightShoulder, Action::NextTab, everywhere},
    {Button::West, Action::Erase, in_typing},
    {Button::Start, Action::Pause, everywhere}, {Button::Select, Action::Overlay, everywhere},
});

using ChoiceKeys = std::array<Key, most_choices>;
constexpr ChoiceKeys solo_keys{
    Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7, Key::Digit8,
    Key::Digit9, Key::Digit0, Key::Z, Key::X, Key::C, Key::V, Key::B};
constexpr ChoiceKeys left_keys{
    Key::A, Key::S, Key::D, Key::Q, Key::W, Key::E, Key::Z, Key::X, Key::C,
    Key::Digit1, Key::Digit2, Key::Digit3, Key::R, Key::F, Key::V};
constexpr ChoiceKeys right_keys{
    Key::J, Key::K, Key::L, Key::U, Key::I, Key::O, Key::M, Key::Comma, Key::Period,
    Key::Digit7, Key::Digit8, Key::Digit9, Key::P, Key::Semicolon, Key::Slash};
// clang-format on

const ChoiceKeys& choice_keys(Controller::Kind half, Controls controls) {
    if (controls == Controls::Play) return solo_keys;
    return half == Controller::Kind::RightKeys ? right_keys : left_keys;
}

template <class Source, std::size_t Size>
Action bound_action(const std::array<Binding<Source>, Size>& table, Source source, Controls controls) {
    for (const Binding<Source>& binding : table)
        if (binding.source == source && (binding.where & bit_of(controls)) != 0) return binding.action;
    return Action::Unbound;
}

template <class Source, std::size_t Size>
std::optional<Source> bound_source(const std::array<Binding<Source>, Size>& table, Action action,
                                   Controls controls) {
    for (const Binding<Source>& binding : table)
        if (binding.action == action && (binding.where & bit_of(controls)) != 0) return binding.source;
    return std::nullopt;
}

Button swapped(Button button, Controls controls, bool swap_confirm) {
    if (!swap_confirm || (bit_of(controls) & in_play) != 0) return button;
    if (button == Button::South) return Button::East;
    return button == Button::East ? Button::South : button;
}

}  // namespace

Action action_of(Key key, Controls controls) {
    return bound_action(key_bindings, key, controls);
}

Action action_of(Button button, Controls controls, bool swap_confirm) {
    return bound_action(button_bindings, swapped(button, controls, swap_confirm), controls);
}

std::optional<Key> key_for(Action action, Controls controls) {
    return bound_source(key_bindings, action, controls);
}

std::optional<Button> button_for(Action action, Controls controls, bool swap_confirm) {
    const std::optional<Button> button = bound_source(button_bindings, action, controls);
    return button ? std::optional(swapped(*button, controls, swap_confirm)) : std::nullopt;
}

std::optional<ChoiceKey> choice_of(Key key, Controls controls) {
    if ((bit_of(controls) & (in_duel | on_joining | on_couch)) == 0) return std::nullopt;
    for (const Controller::Kind half : {Controller::Kind::Keys, Controller::Kind::RightKeys}) {
        const ChoiceKeys& keys = choice_keys(half, controls);
        if (const auto* found = std::ranges::find(keys, key); found != keys.end())
            return ChoiceKey{static_cast<int>(found - keys.begin()), half};
    }
    return std::nullopt;
}

Key key_for(ChoiceKey choice, Controls controls) {
    return choice_keys(choice.half, controls)[choice.choice];
}

Prompt prompt_for(Button button, PadFamily family) {
    // In the order of Button, for each family.
    constexpr std::array<std::array<std::string_view, 10>, 3> marks{{
        {"A", "B", "X", "Y", "icons/view", "icons/menu", "LB", "RB", "LT", "RT"},
        {"icons/ps_cross", "icons/ps_circle", "icons/ps_square", "icons/ps_triangle", "icons/view",
         "icons/menu", "L1", "R1", "L2", "R2"},
        {"B", "A", "Y", "X", "-", "+", "L", "R", "ZL", "ZR"},
    }};
    if (button >= Button::Up) return {.icon = "icons/dpad", .round = true};
    const std::string_view mark = marks[static_cast<int>(family)][static_cast<int>(button)];
    const bool round = button < Button::LeftShoulder;
    return mark.starts_with("icons/") ? Prompt{.icon = mark, .round = round}
                                      : Prompt{.label = std::string(mark), .round = round};
}

}  // namespace sg
