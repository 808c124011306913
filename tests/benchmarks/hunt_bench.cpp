// How often the hunter of Set the safe catches each simulated player, and how long it takes to plan.
#include <benchmark/benchmark.h>

#include "support/pickers.hpp"

namespace sg {
namespace {

// The argument is a row of `pickers`. Each player starts unknown, and plays five matches.
void hunt_catch_rate(benchmark::State& state) {
    constexpr int players = 2000;
    constexpr int matches = 5;
    const Picker& picker = pickers.at(state.range(0));
    state.SetLabel(std::string(picker.name));
    Rng rng(1, Stream::SimulatedPlayer);
    std::array<int, matches> wins{};
    HuntTotals totals;
    while (state.KeepRunning())
        for (int player = 0; player < players; ++player) {
            std::vector<HuntRound> past;
            for (int match = 0; match < matches;) {
                const HuntRound& round = play_hunt(past, picker, rng);
                totals.rounds += 1;
                totals.caught += round.caught() ? 1 : 0;
                if (round.score.over()) wins[match++] += round.score.won() ? 1 : 0;
            }
        }
    state.counters["caught"] = 100.0 * totals.caught / totals.rounds;
    state.counters["wins_first"] = 100.0 * wins.front() / players;
    state.counters["wins_fifth"] = 100.0 * wins.back() / players;
}

void hunt_plan_and_remark(benchmark::State& state) {
    Rng rng(1, Stream::SimulatedPlayer);
    std::vector<HuntRound> past;
    while (std::ssize(past) < hunter_memory) play_hunt(past, pickers.front(), rng);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(plan_hunt(past, rng));
        benchmark::DoNotOptimize(remark_on(past));
    }
}

BENCHMARK(hunt_catch_rate)->DenseRange(0, pickers.size() - 1)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(hunt_plan_and_remark)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sg
