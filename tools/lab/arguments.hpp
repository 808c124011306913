// Parses numbers, seeds and choices. A bad one throws std::runtime_error, saying what is allowed.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/range.hpp"
#include "core/vault/law.hpp"

namespace sg::lab {

// The widest Vault range. The lab allows more than the game does, for experiments.
inline constexpr Range widest_range{1, 10'000};

// Always decimal, so that 010 is ten, as it is in the game.
int parse_number(std::string_view what, std::string_view word, Range limits);
// A decimal number from 0 to `most`.
int parse_count(std::string_view what, std::string_view word, int most);
// Parses LOW-HIGH.
Range parse_range(std::string_view word);
// Parses the id of a named safe.
Law parse_safe(std::string_view word);
// A negative seed wraps around, so that any signed or unsigned 64-bit integer is accepted.
std::uint64_t parse_seed(std::string_view word);
// The index of `word` in `ids`, ignoring letter case.
int parse_choice(std::string_view what, std::string_view word, const std::vector<std::string_view>& ids);

}  // namespace sg::lab
