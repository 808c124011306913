#include "lab/vault.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/vault/simulation.hpp"
#include "lab/bot.hpp"
#include "lab/vault_arguments.hpp"

namespace sg::lab {
namespace {

Style style_named(std::string_view word) {
    for (const Style style : all_styles)
        if (id_of(style) == word) return style;
    throw std::runtime_error(fmt::format("--player must be binary, linear or random, not {:?}", word));
}

Simulation simulation_for(const VaultRequest& request) {
    const Range range = range_named(request.range);
    return {.range = range,
            .attempts = request.attempts == "par"
                            ? par_for(range.size())
                            : number_named("--attempts", request.attempts, widest_range),
            .player = style_named(request.player),
            .games = number_named("--games", request.games, {1, 100'000'000}),
            .seed = seed_named(request.seed)};
}

}  // namespace

void print_simulation(const VaultRequest& request, bool json, std::ostream& out) {
    const Simulation simulation = simulation_for(request);
    const SimulationResult result = simulate(simulation);
    if (!json) {
        out << fmt::format(
            "Simulated {} player, {}-{} in {}: won {} of {} ({:.2f}%), {:.3f} attempts a game.\n",
            id_of(simulation.player), simulation.range.low, simulation.range.high, simulation.attempts,
            result.wins, simulation.games, 100 * result.win_rate, result.mean_attempts);
        return;
    }
    nlohmann::ordered_json report{
        {"player", id_of(simulation.player)}, {"attempts", simulation.attempts},
        {"games", simulation.games},          {"wins", result.wins},
        {"win_rate", result.win_rate},        {"mean_attempts", result.mean_attempts},
        {"mean_attempts_of_wins", nullptr}};
    if (result.mean_attempts_of_wins) report["mean_attempts_of_wins"] = *result.mean_attempts_of_wins;
    out << report.dump(2) << '\n';
}

}  // namespace sg::lab
