// Simulated players with and without a planted habit, against a uniform machine.
#pragma once

#include <algorithm>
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

// Whether the habit is named on any look at the page, one every five rounds.
inline bool is_found(std::span<const Round> rounds, PlantedHabit planted) {
    for (std::size_t seen = rounds.size(); seen >= 5; seen -= 5)
        for (const Habit& habit : find_tells(rounds.first(seen)).habits)
            if (habit.pattern.frame == Frame::Step && habit.pattern.move == index_of(planted.step) &&
                habit.pattern.cue == Cue{.outcomes = {planted.outcome}})
                return true;
    return false;
}

}  // namespace sg
