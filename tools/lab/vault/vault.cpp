#include "lab/vault/vault.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/arguments.hpp"
#include "lab/json.hpp"
#include "lab/vault/simulation.hpp"

namespace sg::lab {
namespace {

Style style_named(std::string_view word) {
    std::vector<std::string_view> ids(all_styles.size());
    std::ranges::transform(all_styles, ids.begin(), [](Style style) { return id_of(style); });
    return all_styles[parse_choice("--player", word, ids)];
}

Simulation simulation_for(const VaultRequest& request) {
    const Range range = parse_range(request.range);
    return {.range = range,
            .attempts = request.attempts == "par"
                            ? par_for(range.size())
                            : parse_number("--attempts", request.attempts, widest_range),
            .player = style_named(request.player),
            .games = parse_number("--games", request.games, {1, 100'000'000}),
            .seed = parse_seed(request.seed)};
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
    print_json({{"player", id_of(simulation.player)},
                {"attempts", simulation.attempts},
                {"games", simulation.games},
                {"wins", result.wins},
                {"win_rate", result.win_rate},
                {"mean_attempts", result.mean_attempts},
                {"mean_attempts_of_wins", or_null(result.mean_attempts_of_wins)}},
               out);
}

}  // namespace sg::lab
