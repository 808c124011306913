// Simulated rivals of the 13 kinds that entered the RoShamBo competitions, in the same proportions.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/opponents/opponent.hpp"

namespace sg::lab {

// In each Exchange that a bot observes, `machine` is its own throw and `player` is its rival's.
struct SparringBot {
    std::string id;
    std::string kind;
    std::function<std::unique_ptr<Opponent>()> make;
};

// The strongest sparring bot. The Oracle's arena score is compared with this bot's.
inline constexpr std::string_view strong_second_guesser = "second-guesser";

std::vector<SparringBot> sparring_population();

}  // namespace sg::lab
