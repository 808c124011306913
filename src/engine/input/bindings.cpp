#include "engine/input/bindings.hpp"

#include <algorithm>
#include <span>

namespace sg {
namespace {

// Enter, Esc and the arrows are here too, so that no remapping leaves a screen without them.
// clang-format off
constexpr auto fixed_keys = std::to_array<Binding<Key>>({
    {Key::A, Action::Choice1, where::duel}, {Key::Num1, Action::Choice1, where::duel},
    {Key::S, Action::Choice2, where::duel}, {Key::Num2, Action::Choice2, where::duel},
    {Key::D, Action::Choice3, where::duel}, {Key::Num3, Action::Choice3, where::duel},
    {Key::Up, Action::Up, where::all},       {Key::Num8, Action::Up, where::menus},
    {Key::Down, Action::Down, where::all},   {Key::Num2, Action::Down, where::menus},
    {Key::Left, Action::Left, where::all},   {Key::Num4, Action::Left, where::menus},
    {Key::Right, Action::Right, where::all}, {Key::Num6, Action::Right, where::menus},
    {Key::PageUp, Action::PageUp, where::all}, {Key::PageDown, Action::PageDown, where::all},
    {Key::Enter, Action::Confirm, where::all}, {Key::NumEnter, Action::Confirm, where::all},
    {Key::Space, Action::Confirm, where::menus | where::duel},
    {Key::Escape, Action::Back, where::out_of_play}, {Key::Escape, Action::Pause, where::play},
    {Key::Tab, Action::NextTab, where::menus | where::duel | where::dial},
    {Key::Backspace, Action::Erase, where::out_of_play | where::dial},
    {Key::F2, Action::Choice1, where::dial}, {Key::F3, Action::Choice2, where::dial},
    {Key::F4, Action::Choice3, where::dial},
    {Key::F11, Action::Fullscreen, where::all},
});

constexpr auto fixed_buttons = std::to_array<Binding<Button>>({
    {Button::StickUp, Action::Up, where::all},     {Button::StickDown, Action::Down, where::all},
    {Button::StickLeft, Action::Left, where::all}, {Button::StickRight, Action::Right, where::all},
    {Button::LeftShoulder, Action::PageDown, where::dial}, {Button::RightShoulder, Action::PageUp, where::dial},
    {Button::RightTrigger, Action::NextTab, where::dial},  {Button::LeftTrigger, Action::NextTab, where::dial},
    {Button::LeftTrigger, Action::PageUp, where::all},     {Button::RightTrigger, Action::PageDown, where::all},
});

constexpr std::array face_buttons{Button::West, Button::North, Button::South, Button::East};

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

template <class Table, class Source>
const Binding<Source>* binding_of(const Table& table, Source source, InputMode controls) {
    for (const Binding<Source>& binding : table)
        if (binding.source == source && (binding.where & where::only(controls)) != 0) return &binding;
    return nullptr;
}

// The overlay's tabs turn as a menu's do, whatever the screen beside it is.
template <class Table, class Source>
const Binding<Source>* tab_binding_of(const Table& table, Source source) {
    const Binding<Source>* found = binding_of(table, source, InputMode::Menu);
    const bool turns_tab =
        found != nullptr && (found->action == Action::PreviousTab || found->action == Action::NextTab);
    return turns_tab ? found : nullptr;
}

// Returns the first key or button that is bound to `action` and has not been remapped to something else.
// PassFocus has no binding of its own, since it borrows another while the overlay is open.
template <class Source, class Does>
std::optional<Source> first_working(std::span<const Binding<Source>> chosen,
                                    std::span<const Binding<Source>> fixed, Action action, const Does& does) {
    for (const auto table : {chosen, fixed})
        for (const Binding<Source>& binding : table)
            if ((binding.action == action || action == Action::PassFocus) && does(binding.source))
                return binding.source;
    return std::nullopt;
}

// Outside play, two face buttons are usually left over. The first erases. The second pastes into a field, or
// else copies.
Action action_of_spare(const Remapping& remapping, Button button, InputMode controls) {
    if (controls != InputMode::Menu && controls != InputMode::Typing) return Action::Unbound;
    const std::array jobs{Action::Erase, controls == InputMode::Typing ? Action::Paste : Action::Copy};
    std::size_t next = 0;
    for (const Button face : face_buttons) {
        if (next == jobs.size() || binding_of(remapping.buttons(), face, controls) != nullptr) continue;
        if (face == button) return jobs[next];
        next += 1;
    }
    return Action::Unbound;
}

// True if the screen needs this key for typing, or for a seat's throw.
bool is_reserved_by_screen(Key key, InputMode controls) {
    const bool digit = (key >= Key::Digit1 && key <= Key::Digit0) || (key >= Key::Num1 && key <= Key::Num0);
    if (controls == InputMode::Dial) return digit;
    if (controls == InputMode::Typing) return digit || types_a_character(key);
    if (controls != InputMode::Join && controls != InputMode::Couch) return false;
    return std::ranges::count(left_keys, key) + std::ranges::count(right_keys, key) > 0;
}

}  // namespace

Action Bindings::action_of(Key key, InputMode controls) const {
    if (is_reserved_by_screen(key, controls)) return Action::Unbound;
    const Binding<Key>* found = binding_of(remapping.keys(), key, controls);
    if (found == nullptr && key == Key::Tab && overlay != OverlayFocus::None) return Action::PassFocus;
    if (found == nullptr) found = binding_of(fixed_keys, key, controls);
    if (found == nullptr && overlay == OverlayFocus::Overlay) found = tab_binding_of(remapping.keys(), key);
    return found != nullptr ? found->action : Action::Unbound;
}

Action Bindings::action_of(Button button, InputMode controls) const {
    button = swapped(button, controls);
    const Binding<Button>* found = binding_of(remapping.buttons(), button, controls);
    if (found != nullptr && found->action == Action::Pause && overlay != OverlayFocus::None)
        return Action::PassFocus;
    if (found == nullptr && overlay == OverlayFocus::Overlay)
        found = tab_binding_of(remapping.buttons(), button);
    if (found == nullptr) found = binding_of(fixed_buttons, button, controls);
    return found != nullptr ? found->action : action_of_spare(remapping, button, controls);
}

std::optional<Key> Bindings::key_for(Action action, InputMode controls) const {
    return first_working<Key>(remapping.keys(), fixed_keys, action,
                              [&](Key key) { return action_of(key, controls) == action; });
}

std::optional<Button> Bindings::button_for(Action action, InputMode controls) const {
    const std::optional<Button> button = first_working<Button>(
        remapping.buttons(), fixed_buttons, action,
        [&](Button each) { return action_of(swapped(each, controls), controls) == action; });
    if (button) return swapped(*button, controls);
    for (const Button face : face_buttons)
        if (action_of(face, controls) == action) return face;
    return std::nullopt;
}

std::optional<ChoiceKey> Bindings::choice_of(Key key, InputMode controls) const {
    if (controls != InputMode::Play && controls != InputMode::Join && controls != InputMode::Couch)
        return std::nullopt;
    for (const Controller::Kind half : {Controller::Kind::Keys, Controller::Kind::RightKeys})
        for (int choice = 0; choice < most_choices; ++choice)
            if (key_for(ChoiceKey{choice, half}, controls) == key) return ChoiceKey{choice, half};
    return std::nullopt;
}

Key Bindings::key_for(ChoiceKey choice, InputMode controls) const {
    if (controls != InputMode::Play)
        return (choice.half == Controller::Kind::RightKeys ? right_keys : left_keys)[choice.choice];
    if (choice.choice < choices_a_bank) return remapping.keys()[choice.choice].source;
    // If a remapped control has taken this gesture's key, the gesture gets that control's default key.
    Key key = solo_keys[choice.choice];
    while (const Binding<Key>* taker = binding_of(remapping.keys(), key, controls))
        key = Remapping().keys()[taker - remapping.keys().data()].source;
    return key;
}

Button Bindings::swapped(Button button, InputMode controls) const {
    if (!swap_confirm || (where::only(controls) & where::play) != 0) return button;
    if (button == Button::South) return Button::East;
    return button == Button::East ? Button::South : button;
}

}  // namespace sg
