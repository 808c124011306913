// Finds a player's habits. Only statistically significant ones are reported.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/duel/match.hpp"
#include "core/duel/pattern.hpp"

namespace sg {

struct Habit {
    Pattern pattern;
    bool opening = false;  // counted over the first throws of matches
    double chance = 1;     // p-value: probability that a random player does it at least this often
};

struct Tells {
    static constexpr std::size_t most_habits = 3;

    int rounds = 0;
    std::array<std::array<int, 3>, 3> steps_after{};  // by outcome, then step
    std::vector<int> openings;                        // by throw
    std::vector<Habit> habits;                        // strongest first
};

// Returns the player's habits in `rounds`, which must be oldest first.
Tells find_tells(std::span<const Round> rounds, const RuleSet& rules = *bare_classic_rules());
std::vector<Exchange> throws_of(std::span<const Round> rounds);
// Returns the probability of at least `times` successes in `out_of` trials, each with probability `odds`.
double chance_of_at_least(int times, int out_of, double odds = 1.0 / 3);

}  // namespace sg
