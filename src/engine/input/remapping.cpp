#include "engine/input/remapping.hpp"

#include <algorithm>
#include <utility>

#include "engine/input/prompts.hpp"

namespace sg {
namespace {

constexpr Remapping::Table<Key> default_keys{{
    {Key::Digit1, Action::Choice1, where::duel},
    {Key::Digit2, Action::Choice2, where::duel},
    {Key::Digit3, Action::Choice3, where::duel},
    {Key::Escape, Action::Pause, where::play},
    {Key::Enter, Action::Confirm, where::all},
    {Key::Escape, Action::Back, where::out_of_play},
    {Key::Up, Action::Up, where::all},
    {Key::Down, Action::Down, where::all},
    {Key::Left, Action::Left, where::all},
    {Key::Right, Action::Right, where::all},
    {Key::Q, Action::PreviousTab, where::menus},
    {Key::E, Action::NextTab, where::menus | where::duel},
    {Key::F1, Action::Overlay, where::all},
}};

constexpr Remapping::Table<Button> default_buttons{{
    {Button::West, Action::Choice1, where::play | where::joining},
    {Button::North, Action::Choice2, where::play | where::joining},
    {Button::East, Action::Choice3, where::play},
    {Button::Start, Action::Pause, where::all},
    {Button::South, Action::Confirm, where::all},
    {Button::East, Action::Back, where::out_of_play},
    {Button::Up, Action::Up, where::all},
    {Button::Down, Action::Down, where::all},
    {Button::Left, Action::Left, where::all},
    {Button::Right, Action::Right, where::all},
    {Button::LeftShoulder, Action::PreviousTab, where::menus},
    {Button::RightShoulder, Action::NextTab, where::menus | where::duel},
    {Button::Select, Action::Overlay, where::all},
}};

bool is_free_to_bind(Key key) {
    constexpr std::array reserved{Key::F2,        Key::F3,     Key::F4,      Key::F11,
                                  Key::Backspace, Key::PageUp, Key::PageDown};
    return !name_of(key).empty() && std::ranges::count(reserved, key) == 0;
}

bool is_free_to_bind(Button button) {
    return !name_of(button).empty();
}

template <class Source>
std::vector<int> clashes_with(const Remapping::Table<Source>& table, int control) {
    std::vector<int> others;
    for (int other = 0; other < std::ssize(table); ++other)
        if (other != control && table[other].source == table[control].source &&
            (table[other].where & table[control].where) != 0)
            others.push_back(other);
    return others;
}

// One source can serve a control in play and another in menus, so an exchange may set off a second.
template <class Source>
Rebound rebind(Remapping::Table<Source>& table, int control, Source source) {
    if (!is_free_to_bind(source)) return {};
    const Source old = std::exchange(table[control].source, source);
    std::vector<int> moved{control};
    for (std::size_t next = 0; next < moved.size(); ++next) {
        for (const int other : clashes_with(table, moved[next])) {
            table[other].source = table[other].source == source ? old : source;
            moved.push_back(other);
        }
    }
    return {true, {moved.begin() + 1, moved.end()}};
}

template <class Source, class Named>
void read_names(Remapping::Table<Source>& table, const Remapping::Names& names, const std::string& prefix,
                const Named& named, std::vector<std::string>& refused) {
    std::vector<std::pair<int, Source>> asked;
    for (int control = 0; control < std::ssize(table); ++control) {
        const auto entry = names.find(prefix + std::string(Remapping::controls[control]));
        if (entry == names.end()) continue;
        const std::optional<Source> source = named(entry->second);
        if (source && is_free_to_bind(*source))
            asked.emplace_back(control, *source);
        else
            refused.push_back(entry->first);
    }
    Remapping::Table<Source> as_asked = table;
    for (const auto& [control, source] : asked) as_asked[control].source = source;
    if (std::ranges::all_of(asked,
                            [&](const auto& each) { return clashes_with(as_asked, each.first).empty(); })) {
        table = as_asked;
        return;
    }
    // A control that was not named gives way, and of two that ask for one source, the later has it.
    for (const auto& [control, source] : asked) rebind(table, control, source);
    for (const auto& [control, source] : asked)
        if (table[control].source != source)
            refused.push_back(prefix + std::string(Remapping::controls[control]));
}

}  // namespace

Remapping::Remapping() : keys_(default_keys), buttons_(default_buttons) {}

Remapping::Remapping(const Names& names, std::vector<std::string>& refused) : Remapping() {
    read_names(keys_, names, "key_", key_named, refused);
    read_names(buttons_, names, "pad_", button_named, refused);
}

Remapping::Names Remapping::names() const {
    Names names;
    // All of a device's or none, so that reading them back needs no exchange to come out the same way.
    const auto add = [&](const auto& table, const auto& defaults, const std::string& prefix) {
        if (std::ranges::equal(table, defaults,
                               [](const auto& one, const auto& other) { return one.source == other.source; }))
            return;
        for (std::size_t control = 0; control < controls.size(); ++control)
            names[prefix + std::string(controls[control])] = name_of(table[control].source);
    };
    add(keys_, default_keys, "key_");
    add(buttons_, default_buttons, "pad_");
    return names;
}

Rebound Remapping::bind(int control, Key key) {
    return rebind(keys_, control, key);
}

Rebound Remapping::bind(int control, Button button) {
    return rebind(buttons_, control, button);
}

}  // namespace sg
