// Numbers, seeds and choices, as typed. Each throws std::runtime_error, saying what it takes.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/range.hpp"

namespace sg::lab {

// Wider than the game's, for experiments.
inline constexpr Range widest_range{1, 10'000};

// Always decimal, so that 010 is ten, as it is in the game.
int number_named(std::string_view what, std::string_view word, Range limits);
// The same, from 0.
int count_named(std::string_view what, std::string_view word, int most);
// LOW-HIGH.
Range range_named(std::string_view word);
// A negative one wraps round, so that any 64-bit integer will do.
std::uint64_t seed_named(std::string_view word);
// Its place among `ids`, in any letter case.
int choice_named(std::string_view what, std::string_view word, const std::vector<std::string_view>& ids);

}  // namespace sg::lab
