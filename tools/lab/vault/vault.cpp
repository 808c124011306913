#include "lab/vault/vault.hpp"

#include <fmt/format.h>

#include "core/vault/solver.hpp"
#include "lab/arguments.hpp"
#include "lab/json.hpp"
#include "lab/vault/simulation.hpp"

namespace sg::lab {
namespace {

Simulation simulation_for(const VaultRequest& request) {
    const Range range = parse_range(request.range);
    const Law law = parse_safe(request.safe);
    return {.range = range,
            .attempts = request.attempts == "par"
                            ? Solver(law, range).par()
                            : parse_number("--attempts", request.attempts, widest_range),
            .player = static_cast<VaultPlayer>(
                parse_choice("--player", request.player, {vault_player_ids.begin(), vault_player_ids.end()})),
            .games = parse_number("--games", request.games, {1, 100'000'000}),
            .seed = parse_seed(request.seed),
            .law = law};
}

}  // namespace

void print_simulation(const VaultRequest& request, bool json, std::ostream& out) {
    const Simulation simulation = simulation_for(request);
    const Law& law = simulation.law;
    const int par = Solver(law, simulation.range).par();
    const SimulationResult result = simulate(simulation);
    const std::string_view player = id_of(simulation.player);
    if (!json) {
        out << fmt::format(
            "Simulated {} player, {}-{} in {}{}: won {} of {} ({:.2f}%), {:.3f} attempts a game.\n", player,
            simulation.range.low, simulation.range.high, simulation.attempts, law.toll ? " coins" : "",
            result.wins, simulation.games, 100 * result.win_rate, result.mean_attempts);
        if (!law.classic())
            out << fmt::format("Par for the {} is {}{}.\n", id_of(law), par, law.toll ? " coins" : "");
        return;
    }
    print_json({{"player", player},
                {"attempts", simulation.attempts},
                {"games", simulation.games},
                {"wins", result.wins},
                {"win_rate", result.win_rate},
                {"mean_attempts", result.mean_attempts},
                {"mean_attempts_of_wins", or_null(result.mean_attempts_of_wins)},
                {"safe", id_of(law)},
                {"par", par},
                {"mean_coins", or_null(result.mean_coins)}},
               out);
}

}  // namespace sg::lab
