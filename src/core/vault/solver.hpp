// Perfect play: halving, and an exact solver for a safe that may lie once but never about a hit.
#pragma once

#include <span>
#include <vector>

#include "core/vault/view.hpp"

namespace sg {

// The solver is exact for ranges of up to this size.
inline constexpr Range liar_range{1, 100};
// A safe lies on one of the first so many guesses, or never, all equally likely.
inline constexpr int latest_lie = 7;

// The chance of each answer to a guess.
struct AnswerOdds {
    double higher = 0;
    double lower = 0;
    double hit = 0;

    double expected_bits() const;
    double bits_from(Answer answer) const;
};

AnswerOdds honest_odds(Range open, int guess);
// Each number counts once for every place that the lie could still have, "nowhere" included.
AnswerOdds liar_odds(std::span<const Stretch> possible, int guess);

// Guesses that perfect play needs at worst, the hit included.
int liar_needs(std::span<const Stretch> possible);
// The same, if it has to begin with this guess.
int liar_needs_with(std::span<const Stretch> possible, int guess);
// Of the guesses with the best worst case, the one expected to tell most.
int best_against_liar(std::span<const Stretch> possible);

// The share of games that perfect play wins on each attempt, indexed from 1.
std::vector<double> halving_shares(int numbers);
const std::vector<double>& liar_shares();

}  // namespace sg
