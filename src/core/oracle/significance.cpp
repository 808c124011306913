#include "core/oracle/significance.hpp"

#include <algorithm>

#include "core/duel/tells.hpp"

namespace sg::prediction {

double p_value(const Pattern& pattern, const RuleSet& rules) {
    // In an unbalanced set, the number of throws that make a step depends on the throw before. Use the
    // maximum, so that we never overstate a habit.
    int ways = 1;
    if (pattern.frame != Frame::Throw) {
        for (const Throw from : rules.throws()) {
            int fitting = 0;
            for (const Throw to : rules.throws())
                fitting += index_of(step_under(rules, from, to)) == pattern.move ? 1 : 0;
            ways = std::max(ways, fitting);
        }
    }
    return chance_of_at_least(pattern.times, pattern.out_of, 1.0 * ways / rules.size());
}

}  // namespace sg::prediction
