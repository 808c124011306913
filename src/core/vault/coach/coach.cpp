#include "core/vault/coach/coach.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/vault/coach/likelihood.hpp"
#include "core/vault/narrowing.hpp"
#include "core/vault/rules.hpp"

namespace sg {
namespace {

// The prior favours Random, because random guesses often look like a pattern, while patterns rarely look
// random.
constexpr double prior_odds_of_random = 2.5;
constexpr int entropy_games = 10;
constexpr int entropy_bins = 16;

bool shows_style(const Attempt& attempt) {
    return attempt.answer != Answer::TimedOut && attempt.open.contains(attempt.guess);
}

// True if the coach may name a style. Early in the game, this needs a higher probability.
bool is_sure_enough(double posterior, std::size_t guesses) {
    return guesses >= 3 && posterior > (guesses < 5 ? 0.8 : 0.5);
}

double deviation_of_steps(std::span<const Attempt> guesses) {
    double sum = 0;
    double squares = 0;
    for (std::size_t index = 1; index < guesses.size(); ++index) {
        const double step = std::abs(guesses[index].guess - guesses[index - 1].guess);
        sum += step;
        squares += step * step;
    }
    const auto steps = static_cast<double>(guesses.size() - 1);
    return std::sqrt(std::max(0.0, steps * squares - sum * sum)) / steps;
}

}  // namespace

StyleReading read_style(std::span<const Attempt> attempts) {
    std::vector<Attempt> guesses;
    std::ranges::copy_if(attempts, std::back_inserter(guesses), shows_style);
    StyleReading reading;
    if (guesses.empty()) return reading;

    reading.posterior = style_likelihoods(guesses);
    reading.posterior[static_cast<int>(Style::Random)] *= prior_odds_of_random;
    const double total = reading.posterior[0] + reading.posterior[1] + reading.posterior[2];
    for (double& share : reading.posterior) share /= total;
    for (const Style style : all_styles)
        if (is_sure_enough(reading.posterior[static_cast<int>(style)], guesses.size())) reading.style = style;

    double positions = 0;
    for (const Attempt& made : guesses) positions += position_in(made.open, made.guess);
    reading.mean_position = positions / static_cast<double>(guesses.size());
    if (guesses.size() >= 3) reading.step_deviation = deviation_of_steps(guesses);
    return reading;
}

std::optional<double> recent_entropy(std::span<const VaultGame> games) {
    std::array<int, entropy_bins> counts{};
    int guesses = 0;
    int read = 0;
    for (auto game = games.rbegin(); game != games.rend() && read < entropy_games; ++game) {
        if (!game->terms.law.classic()) continue;
        ++read;
        for (const Attempt& attempt : view_of(*game).attempts) {
            if (!shows_style(attempt)) continue;
            ++counts[bin_in(attempt.open, attempt.guess, entropy_bins)];
            ++guesses;
        }
    }
    if (guesses < entropy_bins) return std::nullopt;
    double bits = 0;
    for (const double count : counts)
        if (count > 0) bits += count / guesses * std::log2(guesses / count);
    return bits;
}

}  // namespace sg
