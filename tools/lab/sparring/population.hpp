// Simulated rivals of the 13 kinds that entered the RoShamBo competitions, in the same proportions.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/opponents/opponent.hpp"

namespace sg::lab {

// A bot is the machine of each Exchange that it observes, and its rival the player.
struct SparringBot {
    std::string id;
    std::string kind;
    std::function<std::unique_ptr<Opponent>()> make;
};

// The yardstick that the Oracle's return is measured against.
inline constexpr std::string_view strong_second_guesser = "second-guesser";

std::vector<SparringBot> sparring_population();

}  // namespace sg::lab
