// What taking a card does, and whether it would do anything.
#include "core/gauntlet/fight/round.hpp"
#include "core/gauntlet/offer.hpp"

namespace sg::gauntlet {
namespace {

Moment moment_for(const Effect& effect) {
    Moment moment;
    moment.conditions.add(effect.when);
    moment[effect.per] = 1;
    return moment;
}

// False if the skill's stats would stay as they are, or if only the crit of a skill without damage would
// rise.
bool changes_stats(const Content& content, const HeldSkill& held, int affix, const Moment& moment) {
    HeldSkill with = held;
    with.affixes.push_back({affix});
    const Stats before = stats_of(content, held, moment);
    Stats after = stats_of(content, with, moment);
    if (before.damage == 0) after.crit = before.crit;
    if (!held.is_special()) after.cooldown = before.cooldown;
    return after != before;
}

bool affix_has(const Content& content, int affix, Rule rule) {
    return std::ranges::count(content.affixes[affix].effects, std::optional(rule), &Effect::rule) > 0;
}

// True if the affix loses draws, on a skill that has been built to profit from them.
bool spoils_draws(const Content& content, const HeldSkill& held, int affix) {
    return affix_has(content, affix, Rule::LoseTies) &&
           std::ranges::any_of(held.affixes, [&](const Attached& attached) {
               return !attached.timed() && (affix_has(content, attached.affix, Rule::WinTies) ||
                                            affix_has(content, attached.affix, Rule::TieDamage));
           });
}

bool helps_skill(const Content& content, const Hero& hero, int slot, int affix) {
    const HeldSkill& held = hero.skills[slot];
    const auto drafted = std::ranges::count(held.affixes, Attached::permanent, &Attached::rounds);
    if (!fits(content.affixes[affix], held) || held.full() || drafted >= HeldSkill::most_drafted)
        return false;
    if (spoils_draws(content, held, affix)) return false;
    const Effect& main = content.affixes[affix].effects.front();
    const Moment moment = moment_for(main);
    if (!main.rule) return changes_stats(content, held, affix, moment);

    ActiveEffects active;
    add_run_effects(active, content, hero, nullptr, moment);
    for (const HeldSkill& each : hero.skills)
        if (&each == &held || main.rule == Rule::RuleOut) add_skill_effects(active, content, each, moment);
    const Totals has(active, held_and({}));
    if (main.rule == Rule::TieDamage) return has[Rule::WinTies] + has[Rule::LoseTies] == 0;
    if (main.rule == Rule::WinTies && has[Rule::LoseTies] > 0) return false;
    if (main.rule == Rule::Steady && has[Rule::Focus] == 0) return false;
    if (main.rule == Rule::Focus)
        return has[Rule::Focus] + 1 < content.balance.crit_streak && has[Rule::Crit] == 0;
    return takes_amount(*main.rule) || has[*main.rule] == 0;
}

bool helps_run(const Content& content, const Hero& hero, int relic) {
    const Relic& entry = content.relics[relic];
    if (hero.holds(relic) || std::ssize(hero.relics) >= Hero::most_relics) return false;
    const auto same_build = [&](int held) { return content.relics[held].build == entry.build; };
    if (entry.follows && content.gloves[hero.glove].build != entry.build &&
        std::ranges::none_of(hero.relics, same_build))
        return false;
    const Effect& main = entry.effects.front();
    if (!main.rule || takes_amount(*main.rule)) return true;
    ActiveEffects active;
    add_run_effects(active, content, hero, nullptr, moment_for(main));
    return Totals(active, held_and({}))[*main.rule] == 0;
}

bool has_for_good(const HeldSkill& held, int affix) {
    return std::ranges::count(held.affixes, Attached{affix}) > 0;
}

// A skill takes each affix only once. Copies multiply, and one stacked throw would end fights unread.
bool can_attach(const Content& content, const Hero& hero, int slot, int affix) {
    return !has_for_good(hero.skills[slot], affix) && helps_skill(content, hero, slot, affix);
}

void take_off(HeldSkill& held, int affix) {
    held.affixes.erase(std::ranges::find(held.affixes, Attached{affix}));
}

void pick_up(const Content& content, Hero& hero, int relic) {
    hero.relics.insert(std::ranges::upper_bound(hero.relics, relic), relic);
    ActiveEffects active;
    for (const Effect& effect : content.relics[relic].effects) active.push_back({&effect});
    apply_to_hero(hero, Totals(active, held_and({Trigger::Pickup})));
}

}  // namespace

bool is_useful(const Content& content, const Hero& hero, const Card& card) {
    switch (card.kind) {
        case Card::Kind::Affix: return can_attach(content, hero, card.slot, card.entry);
        case Card::Kind::Boon:
            return std::ranges::all_of(
                std::array{0, 1, 2}, [&](int slot) { return helps_skill(content, hero, slot, card.entry); });
        case Card::Kind::Special:
            return card.slot == std::ssize(hero.skills) && card.slot < Hero::most_skills &&
                   std::ranges::count(hero.skills, card.entry, &HeldSkill::skill) == 0;
        case Card::Kind::Upgrade: return true;
        case Card::Kind::Heal: return card.amount > 0 && hero.health < hero.max_health;
        case Card::Kind::Relic: return helps_run(content, hero, card.entry);
        case Card::Kind::Remove: return has_for_good(hero.skills[card.slot], card.entry);
        case Card::Kind::Shift:
            return has_for_good(hero.skills[card.slot], card.entry) &&
                   can_attach(content, hero, card.amount, card.entry);
        case Card::Kind::Study: break;
    }
    return std::ranges::count(hero.studied, card.entry) == 0;
}

Hero after_taking(const Content& content, Hero hero, const Card& card) {
    hero.gain_coins(-card.price);
    switch (card.kind) {
        case Card::Kind::Affix: hero.skills[card.slot].affixes.push_back({card.entry}); break;
        case Card::Kind::Boon:
            for (int slot = 0; slot < Content::first_special; ++slot)
                hero.skills[slot].affixes.push_back({card.entry, card.amount});
            break;
        case Card::Kind::Special: hero.skills.push_back({.skill = card.entry}); break;
        case Card::Kind::Upgrade: hero.skills[card.slot].level += 1; break;
        case Card::Kind::Heal: hero.heal(card.amount); break;
        case Card::Kind::Relic: pick_up(content, hero, card.entry); break;
        case Card::Kind::Remove: take_off(hero.skills[card.slot], card.entry); break;
        case Card::Kind::Shift:
            take_off(hero.skills[card.slot], card.entry);
            hero.skills[card.amount].affixes.push_back({card.entry});
            break;
        case Card::Kind::Study: hero.studied.push_back(card.entry); break;
    }
    return hero;
}

}  // namespace sg::gauntlet
