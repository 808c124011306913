// How often the Tells page is fooled by chance, and how often it finds a real habit.
#include <benchmark/benchmark.h>

#include "support/habit_players.hpp"

namespace sg {
namespace {

constexpr int simulated_players = 10000;

template <class Trial>
void report_share(benchmark::State& state, const char* name, const Trial& trial) {
    Rng rng(1, Stream::SimulatedPlayer);
    double count = 0;
    while (state.KeepRunning()) count += trial(rng) ? 1 : 0;
    state.counters[name] = benchmark::Counter(count, benchmark::Counter::kAvgIterations);
}

void tells_of_uniform_players(benchmark::State& state) {
    const auto rounds = static_cast<int>(state.range(0));
    report_share(state, "any_named",
                 [&](Rng& rng) { return !find_tells(simulate_player(rng, rounds, {})).habits.empty(); });
}

void tells_of_uniform_players_who_keep_looking(benchmark::State& state) {
    report_share(state, "ever_named", [](Rng& rng) {
        const std::vector<Round> rounds = simulate_player(rng, 150, {});
        for (std::size_t seen = 5; seen <= rounds.size(); seen += 5)
            if (!find_tells(std::span(rounds).first(seen)).habits.empty()) return true;
        return false;
    });
}

void tells_of_a_planted_habit(benchmark::State& state) {
    report_share(state, "found", [](Rng& rng) {
        const PlantedHabit habit{all_outcomes[rng.below(3)], all_steps[rng.below(3)]};
        return is_found(simulate_player(rng, 150, habit), habit);
    });
}

BENCHMARK(tells_of_uniform_players)
    ->Arg(30)
    ->Arg(125)
    ->Arg(150)
    ->Arg(160)
    ->Arg(300)
    ->Arg(1000)
    ->Iterations(simulated_players);
BENCHMARK(tells_of_uniform_players_who_keep_looking)->Iterations(simulated_players);
BENCHMARK(tells_of_a_planted_habit)->Iterations(simulated_players);

}  // namespace
}  // namespace sg
