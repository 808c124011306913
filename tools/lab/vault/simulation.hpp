// Many games of Vault by a simulated player who keeps exactly to one method.
#pragma once

#include <cstdint>
#include <optional>

#include "core/vault/law.hpp"

namespace sg::lab {

// Linear counts up from the low end. Best takes the solver's guess.
enum class VaultPlayer : std::uint8_t { Binary, Linear, Random, Best };

inline constexpr auto vault_player_ids =
    std::to_array<std::string_view>({"binary", "linear", "random", "best"});

constexpr std::string_view id_of(VaultPlayer player) {
    return vault_player_ids[static_cast<int>(player)];
}

struct Simulation {
    Range range;
    int attempts = 7;  // under a toll, the purse
    VaultPlayer player = VaultPlayer::Binary;
    int games = 10'000;
    std::uint64_t seed = 1;
    Law law;
};

struct SimulationResult {
    int wins = 0;
    double win_rate = 0;
    double mean_attempts = 0;  // over all games, won or lost
    std::optional<double> mean_attempts_of_wins;
    std::optional<double> mean_coins;  // under a toll; includes a miss that the purse could not pay
};

// Plays at fixed difficulty.
SimulationResult simulate(const Simulation& simulation);

}  // namespace sg::lab
