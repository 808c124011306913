// Best responses and the equilibrium strategy, for any rule set.
#pragma once

#include <span>
#include <vector>

#include "core/duel/rule_set.hpp"

namespace sg {

// Returns 1 for a win, 0 for a draw, -1 for a loss.
int payoff(const RuleSet& rules, Throw mine, Throw theirs);
// Returns the gesture that beats `target` and does best against `counts`, the rival's throw counts. Returns
// `target` if nothing beats it.
Throw best_counter(const RuleSet& rules, Throw target, std::span<const int> counts);
// Returns the first gesture that beats `target`, or `target` if nothing does.
Throw counter_in(const RuleSet& rules, Throw target);
// Returns the best throw against a rival who is trying to beat `expected`.
Throw bait_for(const RuleSet& rules, Throw expected);
// Returns each gesture's weight in the Nash equilibrium, the random mix that no strategy beats in the long
// run. In a balanced set, every weight is 1.
std::vector<int> equilibrium(const RuleSet& rules);

}  // namespace sg
