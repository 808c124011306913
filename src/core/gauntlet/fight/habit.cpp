#include "core/gauntlet/fight/habit.hpp"

#include <algorithm>

namespace sg::gauntlet {

bool Habit::uses(Source source) const {
    return std::ranges::count(casts, source, &HabitThrow::source) > 0;
}

Throw habitual_throw(const Habit& habit, std::span<const FightRound> history, Throw sign) {
    const FightRound& last = history.back();
    const FightRound& before = history[history.size() - habit.memory()];
    int cast = habit.by == Habit::By::Outcome ? index_of(last.outcome) : 0;
    if (habit.by == Habit::By::Repeat && last.throws.player == before.throws.player) cast = 1;

    const std::array sources{Throw::Rock,
                             Throw::Paper,
                             Throw::Scissors,
                             last.throws.machine,
                             before.throws.machine,
                             last.throws.player,
                             before.throws.player,
                             sign,
                             sign};
    return shifted(sources[static_cast<int>(habit.casts[cast].source)], index_of(habit.casts[cast].step));
}

}  // namespace sg::gauntlet
