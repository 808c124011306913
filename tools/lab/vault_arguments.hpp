// Numbers and ranges on the command line. Each throws std::runtime_error, saying what it takes.
#pragma once

#include <string_view>

#include "core/vault/options.hpp"

namespace sg::lab {

// Wider than the game's, for experiments.
inline constexpr Range widest_range{1, 10'000};

// Always decimal, so that 010 is ten, as it is in the game.
int number_named(std::string_view what, std::string_view word, Range limits);
// The same, from 0.
int count_named(std::string_view what, std::string_view word, int most);
// LOW-HIGH.
Range range_named(std::string_view word);

}  // namespace sg::lab
