// Decides whether a count is far enough above chance to be offered as evidence.
#pragma once

#include "core/duel/pattern.hpp"

namespace sg::prediction {

// A count is evidence only if a random player would reach it with at most this probability.
inline constexpr double evidence_p_value = 0.05;

// Returns the probability that a random player makes the pattern's move at least as often as it counts.
double p_value(const Pattern& pattern, const RuleSet& rules = *bare_classic_rules());

inline bool beats_chance(const Pattern& pattern, const RuleSet& rules = *bare_classic_rules()) {
    return p_value(pattern, rules) <= evidence_p_value;
}

}  // namespace sg::prediction
