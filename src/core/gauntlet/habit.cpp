#include "core/gauntlet/habit.hpp"

#include <algorithm>

namespace sg::gauntlet {
namespace {

std::optional<Throw> source_throw(Source source, std::span<const FightRound> rounds,
                                  std::optional<Throw> sign) {
    const std::size_t played = rounds.size();
    if (source == Source::Sign) return sign;
    if (source == Source::Own && played >= 1) return rounds.back().throws.machine;
    if (source == Source::Yours && played >= 1) return rounds.back().throws.player;
    if (source == Source::YoursBefore && played >= 2) return rounds[played - 2].throws.player;
    return std::nullopt;
}

}  // namespace

bool Habit::shows_sign() const {
    return std::ranges::count(casts, Source::Sign, &HabitThrow::source) > 0;
}

int reads_in_a_row(std::span<const FightRound> rounds) {
    int wins = 0;
    for (const FightRound& round : rounds)
        if (!round.feint) wins = round.throws.outcome() == Outcome::Win ? wins + 1 : 0;
    return wins;
}

Throw habitual_throw(const Habit& habit, std::span<const FightRound> rounds, Throw pet,
                     std::optional<Throw> sign) {
    const Outcome last = rounds.empty() ? Outcome::Draw : rounds.back().outcome;
    const HabitThrow cast =
        habit.casts[habit.by_outcome ? index_of(last) : rounds.size() % habit.casts.size()];
    return shifted(source_throw(cast.source, rounds, sign).value_or(pet), index_of(cast.step));
}

}  // namespace sg::gauntlet
