#include "core/gauntlet/fight/fight.hpp"

namespace sg::gauntlet {

std::optional<Throw> habit_says(const Content& content, const Fight& fight, int habit) {
    const Habit& rule = content.habits[habit];
    if (rule.uses(Source::Prophecy) && !fight.prophecy) return std::nullopt;
    return habitual_throw(rule, fight.history, fight.prophecy.value_or(fight.sign.value_or(Throw::Rock)));
}

bool fits_history(const Content& content, const Fight& fight, int habit) {
    const Habit& rule = content.habits[habit];
    for (int at = std::max(fight.habit_since, rule.memory()); at < fight.seen(); ++at) {
        const FightRound& round = fight.history[at];
        if (rule.uses(Source::Prophecy) && !round.sign) continue;
        const Throw habitual =
            habitual_throw(rule, std::span(fight.history).first(at), round.sign.value_or(Throw::Rock));
        if (thrown_at(round.stake, habitual) != round.throws.machine) return false;
    }
    return true;
}

}  // namespace sg::gauntlet
