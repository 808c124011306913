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
    report_share(state, "ever_told",
                 [](Rng& rng) { return first_told(simulate_player(rng, 1000, {})).has_value(); });
}

void tells_of_a_sixty_percent_step(benchmark::State& state) {
    const auto rounds = static_cast<int>(state.range(0));
    report_share(state, "told",
                 [&](Rng& rng) { return first_told(simulate_stepper(rng, rounds, 60)).has_value(); });
}

void tells_of_a_sixty_percent_step_after_a_loss(benchmark::State& state) {
    const auto rounds = static_cast<int>(state.range(0));
    report_share(state, "told", [&](Rng& rng) {
        return first_told(simulate_player(rng, rounds, PlantedHabit{})).has_value();
    });
}

BENCHMARK(tells_of_uniform_players)->Iterations(simulated_players);
BENCHMARK(tells_of_a_sixty_percent_step)->Arg(40)->Arg(80)->Iterations(simulated_players);
BENCHMARK(tells_of_a_sixty_percent_step_after_a_loss)->Arg(150)->Arg(300)->Iterations(simulated_players);

}  // namespace
}  // namespace sg
