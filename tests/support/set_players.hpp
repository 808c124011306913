// Simulated players with one habit each, for any rule set.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/duel/strategy.hpp"
#include "core/opponents/opponent.hpp"

namespace sg {

// The next throw, given the last round.
using SetHabit = std::function<Throw(const RuleSet&, Exchange last, Rng&)>;

inline Throw any_throw(const RuleSet& rules, Rng& rng) {
    return throw_at(rng.below(rules.size()));
}

inline Throw any_counter_to(const RuleSet& rules, Throw target, Rng& rng) {
    std::vector<Throw> counters = rules.throws();
    std::erase_if(counters, [&](Throw thrown) { return !rules.beats(thrown, target); });
    return counters.empty() ? target : counters[rng.below(static_cast<int>(counters.size()))];
}

inline std::vector<std::pair<std::string, SetHabit>> set_habits() {
    return {{"uniform", [](const RuleSet& rules, Exchange, Rng& rng) { return any_throw(rules, rng); }},
            {"favourite", [](const RuleSet&, Exchange, Rng&) { return Throw::Paper; }},
            {"cycle", [](const RuleSet& rules, Exchange last,
                         Rng&) { return throw_at((index_of(last.player) + 1) % rules.size()); }},
            {"copy", [](const RuleSet&, Exchange last, Rng&) { return last.machine; }},
            {"counter", [](const RuleSet& rules, Exchange last,
                           Rng& rng) { return any_counter_to(rules, last.machine, rng); }},
            {"win_stay", [](const RuleSet& rules, Exchange last, Rng& rng) {
                 return last.outcome() == Outcome::Win ? last.player
                                                       : any_counter_to(rules, last.player, rng);
             }}};
}

// The opponent's net wins. The player keeps to the habit in `percent` of rounds, and is uniform in the rest.
inline int net_wins_against(Opponent& opponent, const RuleSet& rules, const SetHabit& habit, int percent,
                            int rounds, std::uint64_t seed) {
    Rng machine(seed, Stream::Opponent);
    Rng rng(seed, Stream::SimulatedPlayer);
    Exchange last;
    int net = 0;
    for (int round = 0; round < rounds; ++round) {
        const Throw thrown =
            round > 0 && rng.percent(percent) ? habit(rules, last, rng) : any_throw(rules, rng);
        last = rules.exchange(thrown, opponent.choose(machine));
        net += payoff(rules, last.machine, last.player);
        opponent.observe(last);
    }
    return net;
}

}  // namespace sg
