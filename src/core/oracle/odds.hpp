// Probabilities of the player's three throws, and the expected value of countering each.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace sg::prediction {

// Indexed by throw. Predictors treat throws as integers modulo 3, where n + 1 beats n.
using Odds = std::array<float, 3>;

inline constexpr Odds even_odds{1.0F / 3, 1.0F / 3, 1.0F / 3};

// Returns the number of steps round the cycle from `from` to `to`.
constexpr int rotation(int from, int to) {
    return to >= from ? to - from : to - from + 3;
}
constexpr int rotated(int from, int by) {
    return from + by < 3 ? from + by : from + by - 3;
}

constexpr float total(const Odds& odds) {
    return odds[0] + odds[1] + odds[2];
}

constexpr Odds normalised(const Odds& weights) {
    const float scale = 1 / total(weights);
    return {weights[0] * scale, weights[1] * scale, weights[2] * scale};
}

inline Odds softmax(const Odds& logits) {
    const float top = std::max({logits[0], logits[1], logits[2]});
    return normalised({std::exp(logits[0] - top), std::exp(logits[1] - top), std::exp(logits[2] - top)});
}

// Returns how far `odds[towards]` is above the mean of the three.
constexpr float lean(const Odds& odds, int towards) {
    return odds[towards] - total(odds) / 3;
}

// Returns the expected net wins from countering `expected`: P(expected) minus P(the throw that beats the
// counter).
constexpr float edge(const Odds& odds, int expected) {
    return odds[expected] - odds[rotated(expected, 2)];
}
constexpr int payoff(int expected, int thrown) {
    return static_cast<int>(thrown == expected) - static_cast<int>(thrown == rotated(expected, 2));
}

// Returns the likeliest throw. Ties go to the first, as they do in most of the bots that we predict.
constexpr int likeliest(const Odds& odds) {
    const int best = odds[1] > odds[0] ? 1 : 0;
    return odds[2] > odds[best] ? 2 : best;
}
constexpr int rarest(const Odds& odds) {
    return likeliest({-odds[0], -odds[1], -odds[2]});
}
// Returns the most profitable throw to counter, which is not always the likeliest.
constexpr int best_bet(const Odds& odds) {
    return likeliest({edge(odds, 0), edge(odds, 1), edge(odds, 2)});
}

// Keeps decayed counts from becoming denormal floats, which are slow.
inline constexpr float smallest_count = 1e-12F;

// Multiplies the counts by `keep`, then counts `move`.
constexpr void tally(Odds& counts, int move, float keep) {
    for (float& count : counts) count = count * keep + smallest_count;
    counts[move] += 1;
}

}  // namespace sg::prediction
