// Simulated players with and without a planted habit, against a uniform machine.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/duel/tells.hpp"
#include "core/opponents/opponent.hpp"

namespace sg {

// Takes `step` after `outcome` in `percent` of cases, and each other step in half of the rest.
struct PlantedHabit {
    Outcome outcome = Outcome::Loss;
    Step step = Step::Down;
    int percent = 60;
};

// In matches of twenty rounds.
inline std::vector<Round> simulate_player(Rng& rng, int rounds, std::optional<PlantedHabit> habit) {
    std::vector<Round> played;
    for (int index = 0; index < rounds; ++index) {
        Throw thrown = uniform_throw(rng);
        if (habit && index > 0 && played.back().outcome() == habit->outcome)
            thrown = shifted(played.back().throws.player,
                             index_of(habit->step) + (rng.percent(habit->percent) ? 0 : 1 + rng.below(2)));
        played.push_back({.number = index % 20 + 1, .throws = {thrown, uniform_throw(rng)}});
    }
    return played;
}

// Takes one step in `percent` of all rounds, whatever the outcome.
inline std::vector<Round> simulate_stepper(Rng& rng, int rounds, int percent) {
    std::vector<Round> played = simulate_player(rng, rounds, {});
    const int step = rng.below(3);
    for (int index = 1; index < rounds; ++index) {
        const int taken = step + (rng.percent(percent) ? 0 : 1 + rng.below(2));
        played[index].throws = {shifted(played[index - 1].throws.player, taken),
                                played[index].throws.machine};
    }
    return played;
}

// Returns when a player who looks after every round is first told of a habit.
inline std::optional<int> first_told(std::span<const Round> rounds,
                                     const RuleSet& rules = *bare_classic_rules()) {
    TellFinder finder(rules);
    for (const Round& round : rounds)
        if (!finder.first_named_round()) finder.add(round.throws, round.number == 1);
    return finder.first_named_round();
}

}  // namespace sg
