// The speed of Vault's simulator and solver, and how often the coach names a simulated player's style.
#include <benchmark/benchmark.h>

#include <string>

#include "core/vault/rules.hpp"
#include "core/vault/solver.hpp"
#include "core/vault/solvers/liar.hpp"
#include "lab/vault/simulation.hpp"
#include "support/sloppy_players.hpp"

namespace sg {
namespace {

// Registered first and run once, since the table is built on first use.
void vault_solver_table(benchmark::State& state) {
    const std::array<Stretch, 1> start{{{liar_range, 0}}};
    while (state.KeepRunning()) state.counters["par"] = liar_needs(start);
}

void vault_million_binary_games(benchmark::State& state) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(lab::simulate({.games = 1'000'000}));
}

void vault_liar_review(benchmark::State& state) {
    VaultGame game{.terms = {.law = liar_law, .attempts = 12}, .secret = 37, .lie_on = 2};
    while (!view_of(game).over()) game.moves.push_back({.value = best_against_liar(view_of(game).possible)});
    const VaultView view = view_of(game);
    while (state.KeepRunning()) benchmark::DoNotOptimize(review_of(view));
}

// The argument is a row of `named_safes`. Run once, so that it includes any table built on first use.
void vault_first_answer(benchmark::State& state) {
    const auto& [id, law] = named_safes.at(state.range(0));
    state.SetLabel(std::string(id));
    while (state.KeepRunning()) {
        const Solver solver(law, {1, 1000});
        state.counters["par"] = solver.par();
        state.counters["opening"] = solver.best_guess(opening_position(law, {1, 1000}));
    }
}

// Reviews twenty guesses that count up from 1, which leaves the most numbers to weigh at each guess.
void vault_law_review(benchmark::State& state) {
    const auto& [id, law] = named_safes.at(state.range(0));
    state.SetLabel(std::string(id));
    VaultGame game{.terms = {.law = law, .range = {1, 1000}, .attempts = law.toll ? 1000 : 20},
                   .secret = 500};
    while (game.moves.size() < 20 && !view_of(game).over())
        game.moves.push_back({.value = view_of(game).open.low});
    while (state.KeepRunning()) benchmark::DoNotOptimize(review_of(view_of(game)));
}

void vault_coach_accuracy(benchmark::State& state) {
    const VaultOptions options = VaultOptions().with_preset(all_presets.at(state.range(0)));
    state.SetLabel(std::string(id_of(options.preset)));
    while (state.KeepRunning())
        for (const auto& [name, player] : sloppy_kinds())
            state.counters[std::string(name)] =
                coach_accuracy(player, options.range, options.attempts, 10'000);
}

BENCHMARK(vault_solver_table)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(vault_first_answer)->DenseRange(2, 5)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(vault_law_review)->DenseRange(2, 5)->Unit(benchmark::kMillisecond);
BENCHMARK(vault_million_binary_games)->Unit(benchmark::kMillisecond);
BENCHMARK(vault_liar_review)->Unit(benchmark::kMicrosecond);
BENCHMARK(vault_coach_accuracy)->DenseRange(0, 3)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace sg
