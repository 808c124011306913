#include "core/achievements.hpp"

#include <initializer_list>
#include <utility>

#include "core/opponents/roster.hpp"

namespace sg {
namespace {

constexpr int streak_to_achieve = 5;

Earned those_met(std::initializer_list<std::pair<std::string_view, bool>> conditions) {
    Earned earned;
    for (const auto& [id, met] : conditions)
        if (met) earned.push_back(id);
    return earned;
}

}  // namespace

Earned earned_by(const Round& round, const Match& match, int streak, const std::optional<Reading>& reading,
                 const RuleSet& rules) {
    if (match.custom) return {};
    const bool won = match.winner() == Side::Player;
    const Reading read = reading.value_or(Reading{});
    const auto crowned = [&](std::string_view opponent) {
        return match.climbs_ladder() && match.opponent == opponent;
    };
    return those_met(
        {{"first_match", won},
         {"streak", streak >= streak_to_achieve && round.outcome() == Outcome::Win},
         {"beat_cycle", crowned("cycle")},
         {"beat_frequency", crowned("frequency")},
         {"beat_learning", crowned("learning")},
         {"read", read.ground == Ground::Habit && read.expected == round.throws.player},
         {"bait", read.ground >= Ground::Habit && read.sure() && round.outcome() == Outcome::Win},
         {"guard", read.ground == Ground::Guard},
         {"beat_oracle", crowned(oracle_id)},
         {"new_rules", won && rules.id != RuleSet::classic_id}});
}

Earned earned_by(const VaultView& vault) {
    if (vault.status != VaultStatus::Won || vault.terms.custom) return {};
    return those_met({{"crack", true},
                      {"three_stars", vault.stars == 3},
                      {"liar", vault.terms.law.lies > 0},
                      {"daily", vault.terms.daily()}});
}

Earned earned_by(const gauntlet::RunView& run) {
    if (run.custom || !run.last_round) return {};
    const gauntlet::Blow& blow = run.last_round->blow;
    return those_met({{"habit", run.last_round->habit_learned},
                      {"special", blow.fired.has_value()},
                      {"crit", blow.crit},
                      {"boss", run.fight.foe.rank == gauntlet::Stop::Boss && run.fight.foe.health == 0},
                      {"prophecy", blow.baited},
                      {"gauntlet", run.phase == gauntlet::Phase::Won}});
}

}  // namespace sg
