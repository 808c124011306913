// Best responses and the equilibrium strategy, for any rule set.
#pragma once

#include <span>
#include <vector>

#include "core/duel/rule_set.hpp"

namespace sg {

// 1 for a win, 0 for a draw, -1 for a loss.
int payoff(const RuleSet& rules, Throw mine, Throw theirs);
// Among the gestures that beat `target`, the best against `counts` of the rival's throws. Returns `target` if
// nothing beats it.
Throw best_counter(const RuleSet& rules, Throw target, std::span<const int> counts);
// The best throw against a rival who is trying to beat `expected`.
Throw bait_for(const RuleSet& rules, Throw expected);
// Weights of the Nash equilibrium: the mix that no strategy beats in the long run. All 1 in a balanced set.
std::vector<int> equilibrium(const RuleSet& rules);

}  // namespace sg
