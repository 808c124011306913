// What is worth throwing under any rule set.
#pragma once

#include <span>
#include <vector>

#include "core/duel/rule_set.hpp"

namespace sg {

// 1 for a win, -1 for a loss.
int payoff(const RuleSet& rules, Throw mine, Throw theirs);
// Of the gestures that beat `target`, the one that does best against these counts of the rival's throws. If
// none beats it, `target` itself.
Throw best_counter(const RuleSet& rules, Throw target, std::span<const int> counts);
// The gesture that does best against all those that beat `expected`.
Throw bait_for(const RuleSet& rules, Throw expected);
// Weights for the one mix that nothing beats in the long run. They are all 1 in a balanced set.
std::vector<int> equilibrium(const RuleSet& rules);

}  // namespace sg
