// What a move of the Oracle costs as a game grows, and what rivals that know its workings win.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <memory>

#include "core/oracle/oracle.hpp"

namespace sg {
namespace {

constexpr int match_rounds = 1000;

enum class OracleRival : std::uint8_t {
    Uniform,
    Copy,          // counters what its copy throws
    CopySameSeed,  // and its copy draws the same random numbers
    CopyOfOdds,    // makes the best reply to the chances of its copy's throws
};

// A copy that has seen the same rounds is in the same state, so the Oracle itself stands in for it.
Throw rival_throw(OracleRival rival, const Oracle& oracle, Rng oracle_rng, Rng& rng) {
    if (rival == OracleRival::Uniform) return uniform_throw(rng);
    if (rival == OracleRival::Copy) return counter_to(oracle.choose(rng));
    if (rival == OracleRival::CopySameSeed) return counter_to(oracle.choose(oracle_rng));
    prediction::Odds machine{};
    for (const Throw expected : all_throws)
        machine[index_of(counter_to(expected))] = oracle.chance_of_expecting(expected);
    return counter_to(all_throws[prediction::best_bet(machine)]);
}

// The rival's net wins.
int play_rival(OracleRival rival, Oracle& oracle, int rounds, std::uint64_t seed) {
    Rng oracle_rng(seed, Stream::Opponent);
    Rng rng(seed, Stream::SimulatedPlayer);
    int net = 0;
    for (int round = 0; round < rounds; ++round) {
        const Throw player = rival_throw(rival, oracle, oracle_rng, rng);
        const Exchange throws{player, oracle.choose(oracle_rng)};
        net += (throws.outcome() == Outcome::Win ? 1 : 0) - (throws.outcome() == Outcome::Loss ? 1 : 0);
        oracle.observe(throws);
    }
    return net;
}

double heap_in_use() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

// Times the moves that follow a game of the given length.
void oracle_move(benchmark::State& state) {
    prediction::shipped_people_weights();  // shared by all Oracles, so not counted
    const double heap_before = heap_in_use();
    const auto oracle = std::make_unique<Oracle>();
    play_rival(OracleRival::Uniform, *oracle, static_cast<int>(state.range(0)), 1);
    const double bytes = heap_in_use() - heap_before;
    Rng rng(2, Stream::SimulatedPlayer);
    while (state.KeepRunning()) oracle->observe({uniform_throw(rng), oracle->choose(rng)});
    state.counters["bytes"] = bytes;
}

void oracle_against(benchmark::State& state, OracleRival rival) {
    std::uint64_t seed = 0;
    double sum = 0;
    double squares = 0;
    while (state.KeepRunning()) {
        Oracle oracle;
        const double net = play_rival(rival, oracle, match_rounds, ++seed);
        sum += net;
        squares += net * net;
    }
    const auto matches = static_cast<double>(seed);
    state.counters["rival_net_wins"] = sum / matches;
    state.counters["standard_error"] = std::sqrt((squares - sum * sum / matches) / (matches - 1) / matches);
}

BENCHMARK(oracle_move)->Arg(1000)->Arg(100'000)->Iterations(5000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(oracle_against, uniform, OracleRival::Uniform)->Iterations(100);
BENCHMARK_CAPTURE(oracle_against, copy, OracleRival::Copy)->Iterations(100);
BENCHMARK_CAPTURE(oracle_against, copy_same_seed, OracleRival::CopySameSeed)->Iterations(100);
BENCHMARK_CAPTURE(oracle_against, copy_of_odds, OracleRival::CopyOfOdds)->Iterations(100);

}  // namespace
}  // namespace sg
