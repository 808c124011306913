// Which cards are dealt, and what taking one does.
#include <gtest/gtest.h>
#include <set>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {
namespace {

struct Dealing : testing::Test {
    std::vector<Card> dealt(Offer offer = {}) {
        deal(offer, content, hero, rng);
        return offer.cards;
    }
    // The slots that it is offered for, when it is the only affix on offer.
    std::set<int> slots_for(const Affix& affix) {
        for (Affix& other : content.affixes) other.nature = Nature::Curse;
        add_affix(content, affix);
        std::set<int> slots;
        for (int count = 0; count < 40; ++count)
            for (const Card& card : dealt())
                if (card.kind == Card::Kind::Affix) slots.insert(card.slot);
        return slots;
    }
    void give(int slot, const Effect& effect) {
        hero.skills[slot].affixes.push_back({add_affix(content, {.effects = {effect}})});
    }

    Content content = plain_content();
    Hero hero = new_hero(content);
    Rng rng{1, Stream::Loot};
};

TEST_F(Dealing, ADraftIsThreeDifferentAffixesAndNeverACurse) {
    content.affixes[1].nature = Nature::Curse;
    for (int count = 0; count < 20; ++count) {
        std::multiset<int> entries;
        for (const Card& card : dealt()) entries.insert(card.entry);
        EXPECT_EQ(entries, (std::multiset{0, 2, 3}));
    }
}

TEST_F(Dealing, LootIsAtLeastItsRarityAndUpgradesFillTheGaps) {
    content.affixes[2].rarity = Rarity::Rare;
    const std::vector<Card> cards = dealt({Occasion::Loot, Rarity::Rare});
    ASSERT_EQ(cards.size(), 3U);
    EXPECT_EQ(cards[0].entry, 2);
    EXPECT_TRUE(cards[1].kind == Card::Kind::Upgrade && cards[2].kind == Card::Kind::Upgrade);
    EXPECT_NE(cards[1].slot, cards[2].slot);
}

TEST_F(Dealing, OnlyALevelUpDealsTimedCardsWhichAreAGradeFiner) {
    content.affixes[2].rarity = Rarity::Rare;
    content.balance.timed_chance = 100;
    content.balance.timed_rounds = 7;
    const Card card = dealt()[0];
    EXPECT_EQ(std::pair(card.entry, card.amount), std::pair(2, 7));
    const std::vector<Card> spoils = dealt({Occasion::Spoils});
    ASSERT_EQ(spoils.size(), 3U);
    for (const Card& spoil : spoils) EXPECT_EQ(spoil.amount, Attached::permanent);
}

TEST_F(Dealing, ANewSpecialIsOfferedAtALevelUpWhileThereIsRoom) {
    content.balance.special_chance = 100;
    content.skills.resize(9);
    EXPECT_EQ(dealt({Occasion::Loot})[0].kind, Card::Kind::Affix);
    for (int count = 0; count < 3; ++count) hero = after_taking(hero, dealt()[0]);
    std::set<int> skills;
    for (const HeldSkill& held : hero.skills) skills.insert(held.skill);
    EXPECT_EQ(std::ssize(skills), Hero::most_skills);
    EXPECT_EQ(std::ssize(hero.skills), Hero::most_skills);
}

TEST_F(Dealing, AnAffixGoesOnlyWhereItFitsAndHasRoom) {
    const Effect heal = rule_effect(Rule::Heal);
    EXPECT_EQ(slots_for({.fits = Fit::Throw, .effects = {heal}}), (std::set{0, 1, 2}));
    EXPECT_EQ(slots_for({.fits = Fit::Special, .effects = {heal}}), std::set{laser_slot});
    hero.skills[0].affixes.resize(HeldSkill::most_drafted, {1});
    hero.skills[1].affixes.resize(HeldSkill::most_affixes, {1, 5});
    hero.skills[2].affixes.resize(HeldSkill::most_drafted, {1, 5});
    EXPECT_EQ(slots_for({.effects = {heal}}), (std::set{2, laser_slot}));
}

TEST_F(Dealing, NoStatIsOfferedThatWouldDoNothing) {
    content.skills[0].base = {.cooldown = 3, .crit = 100, .true_damage = 9};
    give(0, stat_effect(Stat::Cooldown, 0, -5));  // 2.85, and with the card 2.14
    EXPECT_EQ(slots_for({.effects = {stat_effect(Stat::Cooldown, 0, -25)}}), std::set{laser_slot});
    EXPECT_EQ(slots_for({.effects = {stat_effect(Stat::Damage, 0, 60)}}), (std::set{1, 2, 3}));
    EXPECT_EQ(slots_for({.effects = {stat_effect(Stat::Crit, 0, 100)}}), (std::set{1, 2, 3}));
    EXPECT_EQ(slots_for({.effects = {stat_effect(Stat::Damage, 5, 0, When::Repeat)}}),
              (std::set{0, 1, 2, 3}));
}

TEST_F(Dealing, NoRuleIsOfferedThatWouldDoNothing) {
    give(0, rule_effect(Rule::WinTies));
    give(1, rule_effect(Rule::RuleOut));
    EXPECT_EQ(slots_for({.fits = Fit::Throw, .effects = {rule_effect(Rule::WinTies)}}), (std::set{1, 2}));
    EXPECT_EQ(slots_for({.fits = Fit::Throw, .effects = {rule_effect(Rule::TieDamage)}}), (std::set{1, 2}));
    EXPECT_EQ(slots_for({.effects = {rule_effect(Rule::RuleOut)}}), std::set<int>{});
}

TEST_F(Dealing, RulingOutEveryRoundIsNeverDealtForGood) {
    content.balance.timed_rounds = 25;
    for (Affix& other : content.affixes) other.nature = Nature::Curse;
    add_affix(content, {.effects = {rule_effect(Rule::RuleOut)}});
    EXPECT_EQ(dealt({Occasion::Loot}).front().amount, 25);
}

TEST_F(Dealing, ARestHealsUpToFullOrUpgradesAThrowOrASpecial) {
    content.balance.rest_heal = 30;
    hero.health = 50;
    EXPECT_EQ(after_taking(hero, dealt({Occasion::Rest})[0]).health, 80);
    hero.health = 90;
    const std::vector<Card> cards = dealt({Occasion::Rest});
    EXPECT_EQ(after_taking(hero, cards[0]).health, 100);
    EXPECT_LT(cards[1].slot, laser_slot);
    EXPECT_EQ(after_taking(hero, cards[2]).skills[laser_slot].level, 2);
}

}  // namespace
}  // namespace sg::gauntlet
