#include "lab/vault/simulation.hpp"

#include "core/rng.hpp"
#include "core/vault/narrowing.hpp"

namespace sg::lab {
namespace {

int exact_guess(Style style, Range open, Rng& rng) {
    if (style == Style::Random) return rng.within(open);
    return style == Style::Binary ? open.midpoint() : open.low;
}

}  // namespace

SimulationResult simulate(const Simulation& simulation) {
    Rng secrets(simulation.seed, Stream::Secret);
    Rng player_rng(simulation.seed, Stream::SimulatedPlayer);
    SimulationResult result;
    double attempts_of_wins = 0;
    for (int game = 0; game < simulation.games; ++game) {
        const int secret = secrets.within(simulation.range);
        Range open = simulation.range;
        for (int attempt = 1; attempt <= simulation.attempts; ++attempt) {
            const int guess = exact_guess(simulation.player, open, player_rng);
            if (guess == secret) {
                ++result.wins;
                attempts_of_wins += attempt;
                break;
            }
            open = narrowed(open, guess, true_answer(guess, secret));
        }
    }
    const double games = simulation.games;
    result.win_rate = result.wins / games;
    result.mean_attempts = (attempts_of_wins + (games - result.wins) * simulation.attempts) / games;
    if (result.wins > 0) result.mean_attempts_of_wins = attempts_of_wins / result.wins;
    return result;
}

}  // namespace sg::lab
