#include "core/vault/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "core/vault/narrowing.hpp"

namespace sg {
namespace {

int any_number_of(Range range, Rng& rng) {
    return range.low + rng.below(range.size());
}

int exact_guess(Style style, Range open, Rng& rng) {
    if (style == Style::Random) return any_number_of(open, rng);
    return style == Style::Binary ? open.midpoint() : open.low;
}

int sloppy_aim(const SloppyPlayer& player, Range whole, Range open, bool downward, Rng& rng) {
    if (player.style == Style::Random) return any_number_of(open, rng);
    if (player.style == Style::Linear) {
        const int step = any_number_of(player.steps, rng);
        return downward ? open.high + 1 - step : open.low - 1 + step;
    }
    const double miss = (2 * rng.unit() - 1) * (player.misses_by_whole ? whole : open).size() / 20;
    return static_cast<int>(std::lround((open.low + open.high) / 2.0 + miss));
}

std::vector<Attempt> sloppy_game(const SloppyPlayer& player, Range whole, int attempts, Rng& rng) {
    const int secret = any_number_of(whole, rng);
    std::vector<Attempt> made;
    Range open = whole;
    bool downward = player.downward;
    while (std::ssize(made) < attempts) {
        int guess = std::clamp(sloppy_aim(player, whole, open, downward, rng), open.low, open.high);
        const int five = (guess + 2) / 5 * 5;
        if (rng.percent(player.rounding_percent) && open.contains(five)) guess = five;
        const Answer answer = true_answer(guess, secret);
        made.push_back({.guess = guess, .answer = answer, .open = open});
        if (answer == Answer::Hit) break;
        open = narrowed(open, guess, answer);
        downward = answer == Answer::Lower;
    }
    return made;
}

}  // namespace

SimulationResult simulate(const Simulation& simulation) {
    Rng secrets(simulation.seed, Stream::Secret);
    Rng whims(simulation.seed, Stream::SimulatedPlayer);
    SimulationResult result;
    double attempts_of_wins = 0;
    for (int game = 0; game < simulation.games; ++game) {
        const int secret = any_number_of(simulation.range, secrets);
        Range open = simulation.range;
        for (int attempt = 1; attempt <= simulation.attempts; ++attempt) {
            const int guess = exact_guess(simulation.player, open, whims);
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

std::span<const SloppyKind> sloppy_kinds() {
    static constexpr std::array<SloppyKind, 13> kinds{{
        {"binary_open", {}},
        {"binary_open_fives", {.rounding_percent = 100}},
        {"binary_whole", {.misses_by_whole = true}},
        {"binary_whole_some_fives", {.misses_by_whole = true, .rounding_percent = 50}},
        {"binary_whole_fives", {.misses_by_whole = true, .rounding_percent = 100}},
        {"linear_ones", {.style = Style::Linear}},
        {"linear_tens", {.style = Style::Linear, .steps = {10, 10}}},
        {"linear_sevens_down", {.style = Style::Linear, .steps = {7, 7}, .downward = true}},
        {"linear_uneven", {.style = Style::Linear, .steps = {1, 10}}},
        {"linear_uneven_down", {.style = Style::Linear, .steps = {1, 10}, .downward = true}},
        {"linear_uneven_fives", {.style = Style::Linear, .rounding_percent = 50, .steps = {1, 10}}},
        {"random", {.style = Style::Random}},
        {"random_fives", {.style = Style::Random, .rounding_percent = 50}},
    }};
    return kinds;
}

double coach_accuracy(const SloppyPlayer& player, Range range, int attempts, int games) {
    Rng rng(1, Stream::SimulatedPlayer);
    double named = 0;
    for (int read = 0; read < games;) {
        const std::vector<Attempt> made = sloppy_game(player, range, attempts, rng);
        if (made.size() < 5) continue;
        ++read;
        named += read_style(made).style == player.style ? 1 : 0;
    }
    return named / games;
}

}  // namespace sg
