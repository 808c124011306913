// Many games of Vault by a simulated player who keeps exactly to one style.
#pragma once

#include "core/vault/coach.hpp"

namespace sg::lab {

struct Simulation {
    Range range;
    int attempts = 7;
    Style player = Style::Binary;  // Linear counts up from the low end
    int games = 10'000;
    std::uint64_t seed = 1;
};

struct SimulationResult {
    int wins = 0;
    double win_rate = 0;
    double mean_attempts = 0;  // over all games, won or lost
    std::optional<double> mean_attempts_of_wins;
};

// Plays at fixed difficulty.
SimulationResult simulate(const Simulation& simulation);

}  // namespace sg::lab
