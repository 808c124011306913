#include "lab/gauntlet/outlook.hpp"

#include <cmath>

namespace sg::lab {
namespace {

// These weights were tuned for the planner's win rate. Costs are in plain blows of the enemy.
constexpr double hits_a_round = 0.9;
constexpr double cost_of_a_round = 0.15;
constexpr double cost_of_suspicion = 0.3;
constexpr double cost_of_no_read = 0.4;
constexpr double cost_of_a_mark = 0.8;    // still ahead on the enemy's health bar
constexpr double cost_of_standing = 0.2;  // of an enemy that is nearly beaten
constexpr double cost_of_a_curse = 0.05;  // on one throw, for one round
constexpr double special_kept = 0.6;      // the share of a ready special's damage that counts as dealt
constexpr double gadget_kept = 0.5;       // the hits that an unused gadget counts as
constexpr double health_a_coin = 0.15;
constexpr double health_a_reroll = 1.5;
constexpr double health_a_vigour = 0.8;  // for each point of full health, on top of the point that it heals
constexpr double cost_of_death = 150;    // in health
// A build that can hardly hurt the enemy must still prefer fighting on to dying.
constexpr double most_hits_needed = 20;

}  // namespace

std::optional<int> strongest_special(const gauntlet::Content& content, const gauntlet::Hero& hero) {
    std::optional<int> best;
    double most = -1;
    for (int slot = gauntlet::Content::first_special; slot < std::ssize(hero.skills); ++slot) {
        if (!hero.skills[slot].ready()) continue;
        if (!best &&
            std::ranges::none_of(std::span(hero.skills).subspan(slot + 1), &gauntlet::HeldSkill::ready))
            return slot;
        const gauntlet::Stats stats = stats_of(content, hero.skills[slot]);
        const double damage = stats.damage / 100.0 * stats.crit + stats.true_damage;
        if (damage > most) best = slot;
        most = std::max(most, damage);
    }
    return best;
}

Outlook::Outlook(const gauntlet::Content& content, const gauntlet::Hero& hero, gauntlet::Fight fight)
    : content_(content), last_calm_round_(last_calm_round(content, hero, fight)) {
    fight.track.clear();
    fight.armed.reset();
    fight.tricks.reset();
    fight.foe.form = form_at(content, fight.foe, 1);  // so that no mark cuts a hit short
    fight.exposed = 0;
    fight.suspicion = fight.fury = fight.block = 0;
    const int to_win = outcome_of(content, hero, fight, {Throw::Paper, Throw::Rock}) == Outcome::Win ? -1 : 1;
    const auto play = [&](Throw mine, int steps) {
        return forecast(content, hero, fight, {mine, shifted(mine, steps)});
    };
    for (const Throw mine : all_throws) {
        hit_ += play(mine, to_win).dealt / 3.0;
        blow_ += play(mine, -to_win).taken / 3.0;
    }
    hit_ = std::max(hit_, fight.foe.max_health / most_hits_needed);
    const int unarmed = play(Throw::Rock, to_win).dealt;
    for (int slot = gauntlet::Content::first_special; slot < std::ssize(hero.skills); ++slot) {
        fight.armed = slot;
        special_hits_[slot] = play(Throw::Rock, to_win).dealt - unarmed;
    }
}

double Outlook::value(const gauntlet::Hero& hero, const gauntlet::Fight& fight, Cards cards) const {
    const double kept = hero.health + health_a_coin * hero.coins + health_a_reroll * hero.rerolls +
                        health_a_vigour * hero.max_health - (hero.revived ? cost_of_death / 2 : 0);
    if (hero.health == 0) return kept - cost_of_death - cost_to_finish(hero, fight, cards);
    if (fight.foe.health == 0) return kept;
    return kept - std::max(0.1, cost_to_finish(hero, fight, cards) - 0.7 * fight.block);
}

double Outlook::stored_damage(const gauntlet::Hero& hero, const gauntlet::Fight& fight) const {
    double damage = 0;
    for (std::size_t slot = gauntlet::Content::first_special; slot < hero.skills.size(); ++slot)
        damage += special_kept * special_hits_[slot] / (1 + hero.skills[slot].wait);
    for (const int uses : fight.gadgets) damage += gadget_kept * hit_ * uses;
    return damage;
}

double Outlook::cost_to_finish(const gauntlet::Hero& hero, const gauntlet::Fight& fight, Cards cards) const {
    const double health = std::max(fight.foe.health / 4.0, fight.foe.health - stored_damage(hero, fight));
    const double hits = health / hit_;
    const double rounds = hits / hits_a_round;
    const double late = std::max(0.0, rounds - std::max(0, last_calm_round_ - fight.round()));
    const double fury = fight.fury + late * late / (2 * std::max(1.0, rounds));

    double blows = cost_of_standing + cost_of_a_round * rounds;
    // Suspicion costs nothing if the enemy will fall before the meter fills.
    blows += cost_of_suspicion * std::clamp(hits + fight.suspicion - fight.foe.meter + 0.5, 0.0,
                                            static_cast<double>(fight.suspicion));
    blows += cost_of_no_read * std::log2(static_cast<double>(std::max<std::size_t>(1, cards.count())));
    blows += cost_of_a_mark * (form_at(content_, fight.foe, 1) - fight.foe.form);
    for (const gauntlet::HeldSkill& held : hero.skills)
        for (const gauntlet::Attached& attached : held.affixes)
            if (attached.timed() && content_.affixes[attached.affix].nature == gauntlet::Nature::Curse)
                blows += cost_of_a_curse * attached.rounds;
    return blows * blow_ * (1 + fury * content_.balance.fury_damage / 100);
}

}  // namespace sg::lab
