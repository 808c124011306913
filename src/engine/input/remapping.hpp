// The keys and buttons that a player may move, kept free of conflicts.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "engine/input/device_event.hpp"
#include "engine/input/input.hpp"

namespace sg {

// Sets of Controls, for where a binding holds.
namespace where {

constexpr unsigned only(Controls controls) {
    return 1U << static_cast<unsigned>(controls);
}
inline constexpr unsigned joining = only(Controls::Join);
inline constexpr unsigned duel = only(Controls::Play);
inline constexpr unsigned dial = only(Controls::Dial);
inline constexpr unsigned typing = only(Controls::Typing);
inline constexpr unsigned menus = only(Controls::Menu) | joining;
inline constexpr unsigned play = duel | dial | only(Controls::Couch);
inline constexpr unsigned out_of_play = menus | typing;
inline constexpr unsigned all = out_of_play | play;

}  // namespace where

template <class Source>
struct Binding {
    Source source;
    Action action;
    unsigned where;
};

// What came of asking for a key or button.
struct Rebound {
    bool taken = false;
    std::vector<int> moved;  // the controls that had to give way
};

class Remapping {
public:
    // A control is a place in this list.
    static constexpr auto controls =
        std::to_array<std::string_view>({"rock", "paper", "scissors", "pause", "confirm", "back", "up",
                                         "down", "left", "right", "previous_tab", "next_tab", "overlay"});
    template <class Source>
    using Table = std::array<Binding<Source>, controls.size()>;
    // As the settings hold it: "key_rock" to "f". One that is missing has its default.
    using Names = std::map<std::string, std::string>;

    Remapping();
    // An entry that cannot be used is passed over, and named in `refused`.
    Remapping(const Names& names, std::vector<std::string>& refused);

    Names names() const;
    const Table<Key>& keys() const { return keys_; }
    const Table<Button>& buttons() const { return buttons_; }

    // A control that it would clash with gets the old one in exchange. Refused if it is reserved.
    Rebound bind(int control, Key key);
    Rebound bind(int control, Button button);

private:
    Table<Key> keys_;
    Table<Button> buttons_;
};

}  // namespace sg
