// The hint that a Gauntlet vault gives about its secret number. It is always true.
#pragma once

#include "core/rng.hpp"

#include <array>
#include <string_view>

namespace sg::gauntlet {

enum class Riddle : std::uint8_t { Even, Odd, Prime, Threefold };

inline constexpr std::array all_riddles{Riddle::Even, Riddle::Odd, Riddle::Prime, Riddle::Threefold};

constexpr std::string_view id_of(Riddle riddle) {
    return std::array{"even", "odd", "prime", "threefold"}[static_cast<int>(riddle)];
}

bool is_true_of(Riddle riddle, int number);
Riddle riddle_for(int secret, Rng& rng);

}  // namespace sg::gauntlet
