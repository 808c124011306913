// Simulated Vault players, exact or with a person's sloppiness.
#pragma once

#include "core/rng.hpp"
#include "core/vault/coach.hpp"

namespace sg {

struct Simulation {
    Range range;
    int attempts = 7;
    Style player = Style::Binary;  // linear counts up from the low end
    int games = 10'000;
    std::uint64_t seed = 1;
};

struct SimulationResult {
    int wins = 0;
    double win_rate = 0;
    double mean_attempts = 0;  // of all games
    std::optional<double> mean_attempts_of_wins;
};

// Exact players at fixed difficulty.
SimulationResult simulate(const Simulation& simulation);

struct SloppyPlayer {
    Style style = Style::Binary;
    bool misses_by_whole = false;  // by a twentieth of the whole range, rather than of the open one
    int rounding_percent = 0;      // of guesses that go to the nearest five, if it is open
    Range steps{1, 1};
    bool downward = false;
};

// The kinds on which the coach is measured, named for reports.
struct SloppyKind {
    std::string_view name;
    SloppyPlayer player;
};

std::span<const SloppyKind> sloppy_kinds();
// The share of so many games, each of five or more guesses, in which the coach names the player's style.
double coach_accuracy(const SloppyPlayer& player, Range range, int attempts, int games);

}  // namespace sg
