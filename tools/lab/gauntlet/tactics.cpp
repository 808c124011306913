#include "lab/gauntlet/tactics.hpp"

namespace sg::lab {
namespace {

// Removing all of an enemy's health is worth taking this many of its hits.
constexpr double hits_for_a_kill = 6;
// Each win in the streak towards a crit is worth taking this many hits.
constexpr double hits_for_a_streak = 0.2;

// The value of a round's result, in points of the player's health.
double worth_of(const gauntlet::Blow& blow, const gauntlet::Hero& hero, const gauntlet::Fight& fight) {
    const gauntlet::Foe& foe = fight.foe;
    if (blow.taken + blow.toll >= hero.health) return -hero.max_health;
    const double hit = (foe.damage[0] + foe.damage[1] + foe.damage[2]) / 3.0;
    const int streak = std::array{1, -fight.streak, 0}[index_of(blow.outcome)];
    return hit * (hits_for_a_kill * std::min(blow.dealt, foe.health) / foe.max_health +
                  hits_for_a_streak * streak) +
           blow.healed - blow.taken - blow.toll;
}

}  // namespace

// Saves the special that gains most from a crit when a crit is near. Otherwise picks the longest cooldown.
std::optional<int> special_to_arm(const gauntlet::Content& content, const gauntlet::Hero& hero,
                                  const gauntlet::Fight& fight) {
    const int wins_to_crit = fight.prophecy ? 1 : content.balance.crit_streak - fight.streak;
    const gauntlet::Moment moment = moment_of(hero, fight);
    std::optional<int> chosen;
    double highest = 0;
    for (int slot = gauntlet::Content::first_special; slot < std::ssize(hero.skills); ++slot) {
        if (!hero.skills[slot].ready()) continue;
        const gauntlet::Stats stats = profile_of(content, hero.skills[slot], moment).stats;
        const double crit_gain = stats.damage * (stats.crit / 100.0 - 1);
        const bool worth_keeping =
            crit_gain > stats.damage + stats.true_damage && stats.damage < fight.foe.health;
        if (wins_to_crit == 2 && worth_keeping) continue;
        const double priority = wins_to_crit <= 1 ? crit_gain : stats.cooldown;
        if (chosen && priority <= highest) continue;
        chosen = slot;
        highest = priority;
    }
    return chosen;
}

Throw best_throw(const gauntlet::Content& content, const gauntlet::Hero& hero, const gauntlet::Fight& fight,
                 ThrowOdds odds) {
    if (fight.ruled_out) odds[index_of(*fight.ruled_out)] = 0;
    std::array<double, 3> worth{};
    for (const Throw mine : all_throws)
        for (const Throw theirs : all_throws)
            worth[index_of(mine)] += odds[index_of(theirs)] *
                                     worth_of(forecast(content, hero, fight, {mine, theirs}), hero, fight);
    return all_throws[std::ranges::max_element(worth) - worth.begin()];
}

}  // namespace sg::lab
