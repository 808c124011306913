#include "core/achievements.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/opponents/roster.hpp"
#include "core/vault/vault_stats.hpp"

namespace sg {
namespace {

// The Oracle reads everyone at some point, so its awards also ask for this many points in a match to 10.
constexpr int late_match_points = 7;
// A smaller safe is too easy to show skill. The heist teaches each law on one.
constexpr int least_numbers_to_achieve = 100;

Earned those_met(std::initializer_list<std::pair<std::string_view, bool>> conditions) {
    Earned earned;
    for (const auto& [id, met] : conditions)
        if (met) earned.push_back(id);
    return earned;
}

}  // namespace

Earned earned_by(const Round& round, const Match& match, const std::optional<Reading>& reading,
                 const RuleSet& rules) {
    if (match.custom) return {};
    const bool crown = match.climbs_ladder();
    const bool late = earns_crown(match.format) && match.score.player >= late_match_points;
    const Reading read = reading.value_or(Reading{});
    const auto crowned = [&](std::string_view opponent) { return crown && match.opponent == opponent; };
    return those_met({{"first_match", match.winner() == Side::Player},
                      {"beat_cycle", crowned("cycle")},
                      {"beat_learning", crowned("learning")},
                      {"beat_frequency", crowned("frequency")},
                      {"streak", match.beats_rival() && match.score.machine == 0 &&
                                     rung_of(match.opponent) >= rung_of("turncoat")},
                      {"beat_peacock", crowned("peacock")},
                      {"beat_hound", crowned("hound")},
                      {"beat_double", crowned("double")},
                      {"read", late && read.ground == Ground::Habit && read.expected == round.throws.player},
                      {"bait", match.beats_rival() && match.opponent == oracle_id && round.stake > 1},
                      {"guard", late && read.ground == Ground::Guard},
                      {"beat_oracle", crowned(oracle_id)},
                      {"new_rules", crown && rules.id != RuleSet::classic_id}});
}

Earned earned_by(const VaultView& vault) {
    if (vault.status != VaultStatus::Won || vault.terms.custom) return {};
    const VaultTerms& terms = vault.terms;
    const bool small = terms.range.size() < least_numbers_to_achieve;
    if (terms.heist() && small) return {};
    const auto sound_under = [&](StatsGroup group) {
        return !small && stats_group_of(terms) == group && finish_of(vault) == Finish::SoundWin;
    };
    return those_met({{"crack", true},
                      {"three_stars", vault.stars == 3 && (terms.law.classic() || terms.law == liar_law)},
                      {"liar", terms.law.lies > 0},
                      {"daily", terms.daily()},
                      {"sound_alarm", sound_under(StatsGroup::Alarm)},
                      {"sound_echo", sound_under(StatsGroup::Echo)},
                      {"sound_toll", sound_under(StatsGroup::Toll)},
                      {"sound_runner", sound_under(StatsGroup::Runner)}});
}

Earned earned_by(const Heist& heist, const HeistStars& stars) {
    const auto all_have = [&](int least) {
        return [&stars, least](const Building& building) {
            return std::ranges::all_of(building.safes,
                                       [&](const HeistSafe& safe) { return stars_on(safe, stars) >= least; });
        };
    };
    return those_met(
        {{"building", std::ranges::any_of(heist.buildings, all_have(most_stars))},
         {"heist", !heist.buildings.empty() && std::ranges::all_of(heist.buildings, all_have(1))}});
}

Earned earned_by(const VaultView& vault, const Heist& heist, const HeistStars& stars) {
    Earned earned = earned_by(vault);
    if (vault.terms.heist() && vault.status == VaultStatus::Won && !vault.terms.custom)
        for (const std::string_view id : earned_by(heist, stars)) earned.push_back(id);
    return earned;
}

Earned earned_by(HuntScore hunt) {
    return those_met({{"safe_keeper", hunt.won()}});
}

Earned earned_by(const gauntlet::RunView& run) {
    if (run.custom || !run.last_turn) return {};
    const gauntlet::Blow& blow = run.last_turn->blow;
    const bool boss = run.fight.foe.rank == gauntlet::Stop::Boss;
    return those_met({{"habit", boss && run.last_turn->called && blow.outcome == Outcome::Win},
                      {"special", boss && blow.fired.has_value()},
                      {"crit", boss && blow.crit && run.fight.foe.health == 0},
                      {"boss", boss && run.fight.foe.health == 0},
                      {"prophecy", blow.baited},
                      {"gauntlet", run.phase == gauntlet::Phase::Won}});
}

}  // namespace sg
