#include "store/save/release_0_1/hero.hpp"

#include <algorithm>

namespace sg::release_0_1 {
namespace {

bool has_use_for(const Content& content, const Hero& hero, const Held& held, int entry) {
    const Affix& affix = content.affixes[entry];
    const bool fits = affix.fits == "any" || (affix.fits == "special") == held.is_special();
    if (!fits || held.full() || std::ranges::count(held.affixes, 0, &Grant::rounds) >= 6) return false;
    const Effect& main = affix.effects.front();
    const auto profile = [&](const Held& each) { return profile_of(content, each, {main.when}); };
    const auto has_rule = [&](const Held& each) { return profile(each)[main.rule] > 0; };
    if (main.rule == "rule_out") return std::ranges::none_of(hero.skills, has_rule);
    if (main.rule == "tie_damage") return profile(held)["win_ties"] == 0;
    if (main.rule == "win_ties" || main.rule == "lose_ties" || main.rule == "steady") return !has_rule(held);
    if (!main.rule.empty()) return true;
    const Stat stat = main.modifier.stat;
    const Stats now = profile(held).stats;
    if (stat == Stat::Crit) return now.damage > 0;
    if (stat != Stat::Cooldown) return now[stat] > 0 || main.modifier.flat > 0;
    Held with = held;
    with.affixes.push_back({entry});
    return profile(with).stats.cooldown != now.cooldown;
}

struct Dealer {
    const Content& content;
    const Hero& hero;
    Rng& rng;
    std::vector<Card> dealt;

    bool add_one_of(const std::vector<Card>& cards) {
        if (!cards.empty()) dealt.push_back(cards[rng.below(static_cast<int>(cards.size()))]);
        return !cards.empty();
    }

    void add_special() {
        std::vector<Card> cards;
        const int slot = static_cast<int>(hero.skills.size());
        for (int skill = first_special; skill < std::ssize(content.skills) && slot < 6; ++skill)
            if (std::ranges::count(hero.skills, skill, &Held::skill) == 0)
                cards.push_back({Card::Kind::Special, slot, skill});
        add_one_of(cards);
    }

    void add_upgrade() {
        std::vector<Card> cards;
        for (int slot = 0; slot < std::ssize(hero.skills); ++slot)
            if (const Card card{Card::Kind::Upgrade, slot}; std::ranges::count(dealt, card) == 0)
                cards.push_back(card);
        add_one_of(cards);
    }

    bool add_affix(int rarity, bool timed) {
        std::vector<Card> cards;
        for (int entry = 0; entry < std::ssize(content.affixes); ++entry) {
            const Affix& affix = content.affixes[entry];
            const auto same = [&](const Card& card) {
                return card.kind == Card::Kind::Affix && card.entry == entry;
            };
            if (affix.rarity != rarity || affix.curse || std::ranges::any_of(dealt, same)) continue;
            const bool rules_out = std::ranges::any_of(affix.effects, [](const Effect& effect) {
                return effect.rule == "rule_out" && effect.when == "always";
            });
            const int rounds = timed || rules_out ? content.number("timed_rounds") : 0;
            for (int slot = 0; slot < std::ssize(hero.skills); ++slot)
                if (has_use_for(content, hero, hero.skills[slot], entry))
                    cards.push_back({Card::Kind::Affix, slot, entry, rounds});
        }
        return add_one_of(cards);
    }
};

}  // namespace

Profile profile_of(const Content& content, const Held& held, const std::set<std::string>& conditions) {
    const Skill& skill = content.skills[held.skill];
    Profile profile;
    std::vector<Modifier> modifiers;
    std::vector<Modifier> hurts;
    const auto add = [&](const Effect& effect) {
        if (effect.when != "always" && !conditions.contains(effect.when)) return;
        if (effect.rule.empty()) modifiers.push_back(effect.modifier);
        profile.rules[effect.rule] += effect.amount;
        if (effect.rule == "guard") hurts.push_back({.rate = -effect.amount});
        if (effect.rule == "exposure") hurts.push_back({.rate = effect.amount});
    };
    std::ranges::for_each(skill.effects, add);
    for (const Grant& grant : held.affixes) std::ranges::for_each(content.affixes[grant.affix].effects, add);
    Stats base = skill.base;
    for (const Stat stat : gauntlet::all_stats) base[stat] += skill.per_level[stat] * (held.level - 1);
    profile.stats = gauntlet::derive(base, modifiers);
    profile.hurt_percent = gauntlet::derive({.damage = 100}, hurts).damage;
    return profile;
}

std::vector<Card> deal(const Offer& offer, const Content& content, const Hero& hero, Rng& rng) {
    if (offer.occasion == "rest") {
        const int healed =
            std::min(hero.max_health * content.number("rest_heal") / 100, hero.max_health - hero.health);
        const int specials = static_cast<int>(hero.skills.size()) - first_special;
        return {{.kind = Card::Kind::Heal, .amount = healed},
                {Card::Kind::Upgrade, rng.below(first_special)},
                {Card::Kind::Upgrade, first_special + rng.below(specials)}};
    }
    Dealer dealer{content, hero, rng};
    const bool level_up = offer.occasion == "level_up";
    if (level_up && rng.percent(content.number("special_chance"))) dealer.add_special();
    while (dealer.dealt.size() < 3) {
        const int roll = rng.below(100) - content.number("epic_chance");
        const int rarity =
            roll < 0 ? epic : std::max(offer.least, static_cast<int>(roll < content.number("rare_chance")));
        const bool timed = rarity < epic && level_up && rng.percent(content.number("timed_chance"));
        if (!dealer.add_affix(timed ? rarity + 1 : rarity, timed)) dealer.add_upgrade();
    }
    return dealer.dealt;
}

void take(Hero& hero, const Card& card) {
    switch (card.kind) {
        case Card::Kind::Affix: hero.skills[card.slot].affixes.push_back({card.entry, card.amount}); break;
        case Card::Kind::Special: hero.skills.push_back({card.entry}); break;
        case Card::Kind::Upgrade: hero.skills[card.slot].level += 1; break;
        case Card::Kind::Heal: hero.health += card.amount; break;
    }
}

}  // namespace sg::release_0_1
