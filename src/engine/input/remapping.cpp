#include "engine/input/remapping.hpp"

#include <algorithm>
#include <utility>

#include "engine/input/prompts.hpp"

namespace sg {
namespace {

int control_index(std::string_view name) {
    return static_cast<int>(std::ranges::find(all_controls, name, &Control::name) - all_controls.begin());
}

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

// Binds `source` to the control, and swaps to resolve clashes. A key can serve one control in play and
// another in menus, so one swap may force a second.
template <class Source>
BindResult rebind(Remapping::Table<Source>& table, int control, Source source) {
    if (!is_free_to_bind(source)) return {};
    const Source old = std::exchange(table[control].source, source);
    std::vector<int> moved{control};
    for (std::size_t next = 0; next < moved.size(); ++next) {
        for (const int other : clashes_with(table, moved[next])) {
            table[other].source = table[other].source == source ? old : source;
            moved.push_back(other);
        }
    }
    BindResult result{.accepted = true};
    for (std::size_t next = 1; next < moved.size(); ++next) result.moved.push_back(all_controls[moved[next]]);
    return result;
}

template <class Source, class Named>
void read_names(Remapping::Table<Source>& table, const Remapping::Names& names, const std::string& prefix,
                const Named& named, std::vector<std::string>& refused) {
    std::vector<std::pair<int, Source>> asked;
    for (const auto& [setting, value] : names) {
        if (!setting.starts_with(prefix)) continue;
        const int control = control_index(setting.substr(prefix.size()));
        const std::optional<Source> source = named(value);
        if (control < std::ssize(table) && source && is_free_to_bind(*source))
            asked.emplace_back(control, *source);
        else
            refused.push_back(setting);
    }
    std::ranges::sort(asked);
    Remapping::Table<Source> as_asked = table;
    for (const auto& [control, source] : asked) as_asked[control].source = source;
    if (std::ranges::all_of(asked,
                            [&](const auto& each) { return clashes_with(as_asked, each.first).empty(); })) {
        table = as_asked;
        return;
    }
    // Resolve clashes by swapping. If two entries ask for the same key, the later control gets it.
    for (const auto& [control, source] : asked) rebind(table, control, source);
    for (const auto& [control, source] : asked)
        if (table[control].source != source)
            refused.push_back(prefix + std::string(all_controls[control].name));
}

}  // namespace

Remapping::Remapping() {
    for (std::size_t index = 0; index < all_controls.size(); ++index) {
        const Control& control = all_controls[index];
        keys_[index] = {control.key, control.action, control.key_where};
        buttons_[index] = {control.button, control.action, control.button_where};
    }
}

Remapping::Remapping(const Names& names, std::vector<std::string>& refused) : Remapping() {
    read_names(keys_, names, "key_", key_named, refused);
    read_names(buttons_, names, "pad_", button_named, refused);
}

Remapping::Names Remapping::names() const {
    Names names;
    // Write all of a device's bindings or none, so that reading them back never causes a swap.
    const auto add = [&](const auto& table, const auto& defaults, const std::string& prefix) {
        if (std::ranges::equal(table, defaults,
                               [](const auto& one, const auto& other) { return one.source == other.source; }))
            return;
        for (std::size_t control = 0; control < all_controls.size(); ++control)
            names[prefix + std::string(all_controls[control].name)] = name_of(table[control].source);
    };
    add(keys_, Remapping().keys(), "key_");
    add(buttons_, Remapping().buttons(), "pad_");
    return names;
}

BindResult Remapping::bind(const Control& control, Key key) {
    return rebind(keys_, control_index(control.name), key);
}

BindResult Remapping::bind(const Control& control, Button button) {
    return rebind(buttons_, control_index(control.name), button);
}

}  // namespace sg
