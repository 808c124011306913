// An exact solver for a safe that may lie once but never about a hit.
#pragma once

#include <span>
#include <vector>

#include "core/vault/odds.hpp"

namespace sg {

// The solver is exact for ranges of up to this size.
inline constexpr Range liar_range{1, 100};
// The safe lies on one of guesses 1 to `latest_lie`, or never. All these cases are equally likely.
inline constexpr int latest_lie = 7;

// Returns the chance of each answer. A number is weighted by how many timings of the lie (or no lie) still
// fit it.
AnswerOdds liar_odds(std::span<const Stretch> possible, int guess);

// Returns how many guesses perfect play needs at worst, including the final correct one.
int liar_needs(std::span<const Stretch> possible);
// Like `liar_needs`, but the first guess must be `guess`.
int liar_needs_with(std::span<const Stretch> possible, int guess);
// Returns the guess with the best worst case. Ties go to the guess with the most expected information.
int best_against_liar(std::span<const Stretch> possible);

// Returns the share of games that perfect play wins on each attempt, indexed from 1.
const std::vector<double>& liar_shares();

}  // namespace sg
