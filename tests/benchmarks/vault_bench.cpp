// The speed of Vault's simulator and solver, and how often the coach names a simulated player's style.
#include <benchmark/benchmark.h>

#include <string>

#include "core/vault/rules.hpp"
#include "core/vault/solver.hpp"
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
    VaultGame game{.terms = {.kind = VaultKind::Liar, .attempts = 12}, .secret = 37, .lie_on = 2};
    while (!view_of(game).over()) game.moves.push_back({.value = best_against_liar(view_of(game).possible)});
    const VaultView view = view_of(game);
    while (state.KeepRunning()) benchmark::DoNotOptimize(review_of(view));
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
BENCHMARK(vault_million_binary_games)->Unit(benchmark::kMillisecond);
BENCHMARK(vault_liar_review)->Unit(benchmark::kMicrosecond);
BENCHMARK(vault_coach_accuracy)->DenseRange(0, 3)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace sg
