// The `difficulty` command: tables of how simulated players fare at each difficulty, in every solo mode.
#pragma once

#include <cstdint>
#include <ostream>

namespace sg::lab {

// `games` is the number of games behind each figure.
void print_difficulty(int games, std::uint64_t seed, bool json, std::ostream& out);

}  // namespace sg::lab
