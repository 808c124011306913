#include "core/gauntlet/fight/profile.hpp"

namespace sg::gauntlet {
namespace {

constexpr int opening_rounds = 3;
constexpr int coins_a_count = 20;
constexpr int wounds_a_count = 10;
// Keeps every product of an amount and a counter within an int.
constexpr int highest_count = 99;

void add_hero_facts(Moment& moment, const Content& content, const Hero& hero) {
    moment.conditions.add(When::Desperate, 2 * hero.health <= hero.max_health);
    moment.conditions.add(When::Healthy, 4 * hero.health >= 3 * hero.max_health);
    moment[Counter::Coins] = hero.coins / coins_a_count;
    moment[Counter::Calls] = hero.right_calls;
    moment[Counter::Relics] = static_cast<int>(hero.relics.size());
    moment[Counter::Wounds] = (hero.max_health - hero.health) / wounds_a_count;
    for (const HeldSkill& held : hero.skills)
        for (const Attached& attached : held.affixes) {
            moment[Counter::Chips] += attached.timed() ? 1 : 0;
            moment[Counter::Curses] += content.affixes[attached.affix].nature == Nature::Curse ? 1 : 0;
        }
}

void add_fight_facts(Moment& moment, const Fight& fight) {
    EnumSet<When>& conditions = moment.conditions;
    conditions.add(when_on(fight.stake()));
    conditions.add(When::Opening, fight.round() <= opening_rounds);
    conditions.add(When::Finishing, 3 * fight.foe.health <= fight.foe.max_health);
    conditions.add(fight.exposed ? When::Exposed : When::Unread);
    conditions.add(When::Calm, fight.suspicion == 0);
    conditions.add(When::Brink, fight.suspicion + 1 >= fight.foe.meter);
    conditions.add(When::Furious, fight.fury > 0);
    conditions.add(When::Mighty, fight.foe.rank != Stop::Fight);
    conditions.add(When::Armed, fight.armed.has_value());
    moment[Counter::Suspicion] = fight.suspicion;
    moment[Counter::Changes] = fight.changes;
    moment[Counter::Fury] = fight.fury;
    for (const FightRound& round : fight.rounds()) {
        const bool won = round.outcome == Outcome::Win;
        moment[Counter::Patience] = won ? 0 : moment[Counter::Patience] + 1;
        moment[Counter::Streak] = won ? moment[Counter::Streak] + 1 : 0;
        moment[Counter::Ties] += round.outcome == Outcome::Draw ? 1 : 0;
        moment[Counter::Losses] += round.outcome == Outcome::Loss ? 1 : 0;
    }
    const FightRound& last = fight.history.back();
    conditions.add(When::AfterWin, last.outcome == Outcome::Win);
    conditions.add(When::AfterLoss, last.outcome == Outcome::Loss);
    conditions.add(When::AfterTie, last.outcome == Outcome::Draw);
}

// The warm-ups count here, as they do for a habit.
void add_sequence_facts(Moment& moment, std::span<const FightRound> rounds, Throw mine) {
    const Step step = step_between(rounds.back().throws.player, mine);
    moment.conditions.add(step == Step::Stay ? When::Repeat : When::Switch);
    // The beat counts the earlier throws that followed each other in the same way.
    for (std::size_t at = rounds.size() - 1; at > 0; --at) {
        if (step_between(rounds[at - 1].throws.player, rounds[at].throws.player) != step) break;
        moment[Counter::Beat] += 1;
    }
    moment.conditions.add(When::FullCircle, step != Step::Stay && moment[Counter::Beat] > 0);
}

void add_effects(ActiveEffects& active, const std::vector<Effect>& effects, Origin origin,
                 const Moment& moment) {
    for (const Effect& effect : effects)
        if (moment.has(effect.when) && moment[effect.per] > 0)
            active.push_back({&effect, origin, std::min(highest_count, moment[effect.per])});
}

}  // namespace

Moment moment_of(const Content& content, const Hero& hero, const Fight* fight, std::optional<Throw> mine) {
    Moment moment;
    add_hero_facts(moment, content, hero);
    if (fight != nullptr) add_fight_facts(moment, *fight);
    if (mine) moment.conditions.add(when_thrown(*mine));
    if (mine && fight != nullptr) add_sequence_facts(moment, fight->history, *mine);
    return moment;
}

void add_skill_effects(ActiveEffects& active, const Content& content, const HeldSkill& held,
                       const Moment& moment) {
    add_effects(active, content.skills[held.skill].effects, {Origin::Kind::Skill, held.skill}, moment);
    for (const Attached& attached : held.affixes)
        add_effects(active, content.affixes[attached.affix].effects, {Origin::Kind::Affix, attached.affix},
                    moment);
}

void add_trick_effects(ActiveEffects& active, const Content& content, int trick, const Moment& moment) {
    add_effects(active, content.tricks[trick].effects, {Origin::Kind::Trick, trick}, moment);
}

void add_run_effects(ActiveEffects& active, const Content& content, const Hero& hero, const Fight* fight,
                     const Moment& moment) {
    add_effects(active, content.gloves[hero.glove].effects, {Origin::Kind::Glove, hero.glove}, moment);
    for (const int relic : hero.relics)
        add_effects(active, content.relics[relic].effects, {Origin::Kind::Relic, relic}, moment);
    for (int tier = 0; tier <= hero.tier; ++tier)
        add_effects(active, content.tiers[tier].effects, {Origin::Kind::Tier, tier}, moment);
    if (fight == nullptr) return;
    const Foe& foe = fight->foe;
    add_effects(active, content.enemies[foe.enemy].forms[foe.form].effects, {Origin::Kind::Enemy, foe.enemy},
                moment);
}

Totals::Totals(const ActiveEffects& active, EnumSet<Trigger> triggers) {
    for (const ActiveEffect& each : active) {
        const Effect& effect = *each.effect;
        if (!effect.rule || !triggers.has(effect.trigger)) continue;
        amounts_[static_cast<int>(*effect.rule)] += each.amount();
        if (effect.rule == Rule::Grant) grants_.push_back({effect.affix, effect.amount});
    }
    std::ranges::sort(grants_);
}

EnumSet<Trigger> held_and(std::initializer_list<Trigger> triggers) {
    EnumSet<Trigger> set;
    set.add(Trigger::Held);
    for (const Trigger trigger : triggers) set.add(trigger);
    return set;
}

Totals run_totals(const Content& content, const Hero& hero, const Fight* fight, Trigger trigger) {
    ActiveEffects active;
    add_run_effects(active, content, hero, fight, moment_of(content, hero, fight));
    return {active, held_and({trigger})};
}

Stats stats_under(const Stats& base, std::span<const ActiveEffect> active) {
    std::vector<Modifier> modifiers;
    modifiers.reserve(active.size());
    for (const ActiveEffect& each : active)
        if (!each.effect->rule) modifiers.push_back(each.modifier());
    return derive(base, modifiers);
}

Stats stats_of(const Content& content, const HeldSkill& held, const Moment& moment) {
    ActiveEffects active;
    add_skill_effects(active, content, held, moment);
    return stats_under(base_stats(content, held), active);
}

Stats stats_of(const Content& content, const Hero& hero, const HeldSkill& held, const Moment& moment) {
    ActiveEffects active;
    add_skill_effects(active, content, held, moment);
    add_run_effects(active, content, hero, nullptr, moment);
    return stats_under(base_stats(content, held), active);
}

}  // namespace sg::gauntlet
