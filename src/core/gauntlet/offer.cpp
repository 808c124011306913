#include "core/gauntlet/offer.hpp"

namespace sg::gauntlet {
namespace {

// True if the affix rules out an enemy throw in every round. The player could then never lose, so such an
// affix must not be permanent.
bool always_rules_out(const Affix& affix) {
    return std::ranges::any_of(affix.effects, [](const Effect& effect) {
        return effect.rule == Rule::RuleOut && effect.when == When::Always;
    });
}

class Dealer {
public:
    Dealer(Offer& offer, const Content& content, const Hero& hero, Rng& rng)
        : offer_(offer), content_(content), hero_(hero), rng_(rng) {}

    void deal_rest() {
        const int healed =
            std::min(hero_.max_health * content_.balance.rest_heal / 100, hero_.max_health - hero_.health);
        const int specials = static_cast<int>(hero_.skills.size()) - Content::first_special;
        offer_.cards.push_back({.kind = Card::Kind::Heal, .amount = healed});
        offer_.cards.push_back({.kind = Card::Kind::Upgrade, .slot = rng_.below(Content::first_special)});
        offer_.cards.push_back(
            {.kind = Card::Kind::Upgrade, .slot = Content::first_special + rng_.below(specials)});
    }

    void deal_draft() {
        if (offer_.occasion == Occasion::LevelUp && rng_.percent(content_.balance.special_chance))
            add_one_of(new_specials());
        while (std::ssize(offer_.cards) < Offer::size) {
            int rarity = static_cast<int>(drawn_rarity());
            // A timed affix is one rarity higher, to make up for its short life.
            const bool timed = rarity < static_cast<int>(Rarity::Epic) &&
                               offer_.occasion == Occasion::LevelUp &&
                               rng_.percent(content_.balance.timed_chance);
            if (timed) rarity += 1;
            const int rounds = timed ? content_.balance.timed_rounds : Attached::permanent;
            if (!add_one_of(affix_cards(static_cast<Rarity>(rarity), rounds))) add_one_of(upgrades());
        }
    }

private:
    bool add_one_of(const std::vector<Card>& cards) {
        if (!cards.empty()) offer_.cards.push_back(cards[rng_.below(static_cast<int>(cards.size()))]);
        return !cards.empty();
    }

    Rarity drawn_rarity() {
        const int roll = rng_.below(100);
        const Balance& balance = content_.balance;
        if (roll < balance.epic_chance) return Rarity::Epic;
        return std::max(offer_.least,
                        roll < balance.epic_chance + balance.rare_chance ? Rarity::Rare : Rarity::Common);
    }

    std::vector<Card> new_specials() const {
        std::vector<Card> cards;
        const int slot = static_cast<int>(hero_.skills.size());
        for (int skill = Content::first_special;
             skill < std::ssize(content_.skills) && slot < Hero::most_skills; ++skill)
            if (std::ranges::count(hero_.skills, skill, &HeldSkill::skill) == 0)
                cards.push_back({Card::Kind::Special, slot, skill});
        return cards;
    }

    std::vector<Card> upgrades() const {
        std::vector<Card> cards;
        for (int slot = 0; slot < std::ssize(hero_.skills); ++slot)
            if (const Card card{Card::Kind::Upgrade, slot}; std::ranges::count(offer_.cards, card) == 0)
                cards.push_back(card);
        return cards;
    }

    std::vector<Card> affix_cards(Rarity rarity, int rounds) const {
        std::vector<Card> cards;
        for (int entry = 0; entry < std::ssize(content_.affixes); ++entry) {
            const Affix& affix = content_.affixes[entry];
            const auto same = [&](const Card& card) {
                return card.kind == Card::Kind::Affix && card.entry == entry;
            };
            if (affix.rarity != rarity || affix.nature == Nature::Curse ||
                std::ranges::any_of(offer_.cards, same))
                continue;
            const int lasts = always_rules_out(affix) ? content_.balance.timed_rounds : rounds;
            for (int slot = 0; slot < std::ssize(hero_.skills); ++slot)
                if (has_use_for(hero_.skills[slot], affix))
                    cards.push_back({Card::Kind::Affix, slot, entry, lasts});
        }
        return cards;
    }

    // False if the affix would have no effect on this skill. Such cards are not dealt.
    bool has_use_for(const HeldSkill& held, const Affix& affix) const {
        const auto drafted = std::ranges::count(held.affixes, Attached::permanent, &Attached::rounds);
        if (!fits(affix, held) || held.full() || drafted >= HeldSkill::most_drafted) return false;
        const Effect& main = affix.effects.front();
        Moment moment;
        moment.add(main.when);
        const auto has_rule = [&](const HeldSkill& each) {
            return profile_of(content_, each, moment)[*main.rule] > 0;
        };
        if (main.rule == Rule::RuleOut) return std::ranges::none_of(hero_.skills, has_rule);
        if (main.rule == Rule::TieDamage) return profile_of(content_, held, moment)[Rule::WinTies] == 0;
        if (main.rule) return takes_amount(*main.rule) || !has_rule(held);
        const Stat stat = main.modifier.stat;
        const Stats now = profile_of(content_, held, moment).stats;
        if (stat == Stat::Crit) return now.damage > 0;
        if (stat != Stat::Cooldown) return now[stat] > 0 || main.modifier.flat > 0;
        HeldSkill with = held;  // compare real stats, since a small rate can round to nothing
        with.affixes.push_back({static_cast<int>(&affix - content_.affixes.data())});
        return profile_of(content_, with, moment).stats.cooldown != now.cooldown;
    }

    Offer& offer_;
    const Content& content_;
    const Hero& hero_;
    Rng& rng_;
};

}  // namespace

void deal(Offer& offer, const Content& content, const Hero& hero, Rng& rng) {
    offer.cards.clear();
    Dealer dealer(offer, content, hero, rng);
    offer.occasion == Occasion::Rest ? dealer.deal_rest() : dealer.deal_draft();
}

Hero after_taking(Hero hero, const Card& card) {
    switch (card.kind) {
        case Card::Kind::Affix: hero.skills[card.slot].affixes.push_back({card.entry, card.amount}); break;
        case Card::Kind::Special: hero.skills.push_back({.skill = card.entry}); break;
        case Card::Kind::Upgrade: hero.skills[card.slot].level += 1; break;
        case Card::Kind::Heal: hero.health += card.amount; break;
    }
    return hero;
}

Rarity loot_for(int spare_attempts) {
    if (spare_attempts >= 3) return Rarity::Epic;
    return spare_attempts >= 1 ? Rarity::Rare : Rarity::Common;
}

}  // namespace sg::gauntlet
