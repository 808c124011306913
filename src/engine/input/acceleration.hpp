// Makes a value change in larger steps the longer a direction is held.
#pragma once

#include <algorithm>
#include <array>

#include "engine/input/input.hpp"

namespace sg {

class Acceleration {
public:
    // Returns the size of the next step. Call once for each press or repeat.
    int stride(const Input& input) {
        constexpr std::array strides{1, 2, 5, 10, 25, 50};
        constexpr int repeats_a_gear = 4;
        repeats_ = input.repeat ? repeats_ + 1 : 0;
        return strides[std::min<std::size_t>(repeats_ / repeats_a_gear, strides.size() - 1)];
    }

private:
    int repeats_ = 0;
};

}  // namespace sg
