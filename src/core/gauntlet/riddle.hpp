// The hint that a Gauntlet vault gives about its secret number. It is always true.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/rng.hpp"
#include "core/vault/clues.hpp"

namespace sg::gauntlet {

enum class Riddle : std::uint8_t { Even, Odd, Prime, Threefold };

inline constexpr std::array all_riddles{Riddle::Even, Riddle::Odd, Riddle::Prime, Riddle::Threefold};

constexpr std::string_view id_of(Riddle riddle) {
    return std::array{"even", "odd", "prime", "threefold"}[static_cast<int>(riddle)];
}

inline bool is_true_of(Riddle riddle, int number) {
    return std::array{number % 2 == 0, number % 2 != 0, is_prime(number),
                      number % 3 == 0}[static_cast<int>(riddle)];
}

inline Riddle riddle_for(int secret, Rng& rng) {
    std::array<int, all_riddles.size()> weights{};
    std::ranges::transform(all_riddles, weights.begin(),
                           [&](Riddle riddle) { return is_true_of(riddle, secret) ? 1 : 0; });
    return all_riddles[rng.weighted(weights)];
}

}  // namespace sg::gauntlet
