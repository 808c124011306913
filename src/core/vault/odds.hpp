// The chance of each answer to a guess, and the information that an answer gives.
#pragma once

#include <array>
#include <cmath>

#include "core/vault/view.hpp"

namespace sg {

struct AnswerOdds {
    double higher = 0;
    double lower = 0;
    double hit = 0;

    // Returns 0 for a timeout, and for an answer that has not arrived.
    double bits_from(Answer answer) const {
        const double chance = std::array{higher, lower, hit, 1.0, 1.0}[static_cast<int>(answer)];
        return chance > 0 ? std::log2(1 / chance) : 0;
    }
    double expected_bits() const {
        return higher * bits_from(Answer::Higher) + lower * bits_from(Answer::Lower) +
               hit * bits_from(Answer::Hit);
    }
};

// All numbers are equally likely, except that each end of `open` may count several times more.
inline AnswerOdds honest_odds(Range open, int guess, int piled_low = 0, int piled_high = 0) {
    if (!open.contains(guess)) return {};
    const int higher = guess < open.high ? open.high - guess + piled_high : 0;
    const int lower = guess > open.low ? guess - open.low + piled_low : 0;
    const double all = open.size() + piled_low + piled_high;
    return {higher / all, lower / all, (all - higher - lower) / all};
}

}  // namespace sg
