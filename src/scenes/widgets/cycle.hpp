// Helpers for selecting from a list: stepping with wrap-around, and finding the item under the pointer.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/canvas.hpp"

namespace sg {

template <class Choices, class Choice>
int position_in(const Choices& choices, const Choice& choice) {
    return static_cast<int>(std::find(choices.begin(), choices.end(), choice) - choices.begin());
}

template <class Choices, class Choice>
auto cycled(const Choices& choices, const Choice& from, int by) {
    const int count = static_cast<int>(choices.size());
    return choices[(position_in(choices, from) + by + count) % count];
}

// Returns the item under the pointer, if any. `area_of` gives the area of each index from 0 to `count` - 1.
std::optional<int> pointed_item(Vec2 pointer, int count, const auto& area_of) {
    for (int index = 0; index < count; ++index)
        if (area_of(index).contains(pointer)) return index;
    return std::nullopt;
}

}  // namespace sg
