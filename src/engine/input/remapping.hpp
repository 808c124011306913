// The keys and buttons that a player can remap. No two controls clash on any screen.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "engine/input/device_event.hpp"
#include "engine/input/input.hpp"

namespace sg {

// Bit masks of InputMode values, which say on which kinds of screen a binding is active.
namespace where {

constexpr unsigned only(InputMode controls) {
    return 1U << static_cast<unsigned>(controls);
}
inline constexpr unsigned joining = only(InputMode::Join);
inline constexpr unsigned duel = only(InputMode::Play);
inline constexpr unsigned dial = only(InputMode::Dial);
inline constexpr unsigned typing = only(InputMode::Typing);
inline constexpr unsigned menus = only(InputMode::Menu) | joining;
inline constexpr unsigned play = duel | dial | only(InputMode::Couch);
inline constexpr unsigned out_of_play = menus | typing;
inline constexpr unsigned all = out_of_play | play;

}  // namespace where

template <class Source>
struct Binding {
    Source source;
    Action action;
    unsigned where;
};

// An action that the player can remap, with its default key and button.
struct Control {
    // Used in the settings key_NAME and pad_NAME, and in the text id remap.control.NAME.
    std::string_view name;
    Action action;
    Key key;
    unsigned key_where;
    Button button;
    unsigned button_where;

    bool operator==(const Control&) const = default;
};

// The throws come first, so that a throw's index is also its control's index.
inline constexpr auto all_controls = std::to_array<Control>({
    {"rock", Action::Choice1, Key::Digit1, where::duel, Button::West, where::play | where::joining},
    {"paper", Action::Choice2, Key::Digit2, where::duel, Button::North, where::play | where::joining},
    {"scissors", Action::Choice3, Key::Digit3, where::duel, Button::East, where::play},
    {"pause", Action::Pause, Key::Escape, where::play, Button::Start, where::all},
    {"confirm", Action::Confirm, Key::Enter, where::all, Button::South, where::all},
    {"back", Action::Back, Key::Escape, where::out_of_play, Button::East, where::out_of_play},
    {"up", Action::Up, Key::Up, where::all, Button::Up, where::all},
    {"down", Action::Down, Key::Down, where::all, Button::Down, where::all},
    {"left", Action::Left, Key::Left, where::all, Button::Left, where::all},
    {"right", Action::Right, Key::Right, where::all, Button::Right, where::all},
    {"previous_tab", Action::PreviousTab, Key::Q, where::menus, Button::LeftShoulder, where::menus},
    {"next_tab", Action::NextTab, Key::E, where::menus | where::duel, Button::RightShoulder,
     where::menus | where::duel},
    {"overlay", Action::Overlay, Key::F1, where::all, Button::Select, where::all},
});

struct BindResult {
    bool accepted = false;
    std::vector<Control> moved;  // other controls that got a new key or button, to avoid a clash
};

class Remapping {
public:
    // One binding for each control, in the order of `all_controls`.
    template <class Source>
    using Table = std::array<Binding<Source>, all_controls.size()>;
    // The bindings as stored in the settings, such as "key_rock" to "f". A missing control keeps its default.
    using Names = std::map<std::string, std::string>;

    Remapping();
    // Skips an entry with an unknown control or an unusable value, and adds its key to `refused`.
    Remapping(const Names& names, std::vector<std::string>& refused);

    Names names() const;
    const Table<Key>& keys() const { return keys_; }
    const Table<Button>& buttons() const { return buttons_; }

    // Binds the key or button, unless it is reserved. If another control has it, the two controls swap.
    BindResult bind(const Control& control, Key key);
    BindResult bind(const Control& control, Button button);

private:
    Table<Key> keys_{};
    Table<Button> buttons_{};
};

}  // namespace sg
