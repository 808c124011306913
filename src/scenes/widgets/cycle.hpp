// Stepping through a list of choices that wraps round.
#pragma once

#include <algorithm>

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

}  // namespace sg
