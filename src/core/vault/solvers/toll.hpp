// An exact solver for a safe where a miss costs its own number in coins.
#pragma once

#include "core/range.hpp"

namespace sg {

// The solver takes numbers from 1 to this.
inline constexpr int highest_toll = 1000;

// Returns the smallest purse that always finds a secret in `open`, which must not be empty.
int toll_needs(Range open);

}  // namespace sg
