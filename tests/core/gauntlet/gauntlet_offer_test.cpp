// Cards: none is a dud, and each does what it says.
#include <gmock/gmock.h>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {
namespace {

TEST(GauntletCards, ACardThatWouldDoNothingIsNoUse) {
    Content content = plain_content();
    content.affixes.push_back({.effects = {rule_effect(Rule::Focus, 3)}});
    content.relics = {{.effects = {rule_effect(Rule::Detective)}},
                      {.effects = {rule_effect(Rule::Detective)}},
                      {.build = "con", .follows = true, .effects = {rule_effect(Rule::Heal)}}};
    Hero hero = new_hero(content);
    const auto useful = [&](Card::Kind kind, int slot, int entry) {
        return is_useful(content, hero, {kind, slot, entry, 1});
    };
    EXPECT_FALSE(useful(Card::Kind::Affix, 0, 0));  // a throw has no cooldown
    EXPECT_TRUE(useful(Card::Kind::Affix, laser_slot, 0));
    EXPECT_FALSE(useful(Card::Kind::Heal, 0, 0));
    EXPECT_FALSE(useful(Card::Kind::Relic, 0, 2));
    EXPECT_TRUE(useful(Card::Kind::Affix, 0, 4) && useful(Card::Kind::Relic, 0, 1));
    hero = after_taking(content, after_taking(content, hero, {Card::Kind::Affix, 0, 4}), {Card::Kind::Relic});
    EXPECT_FALSE(useful(Card::Kind::Affix, 0, 4) || useful(Card::Kind::Relic, 0, 1));
}

TEST(GauntletCards, ASkillIsOfferedNoAffixTwiceNorOneThatSpoilsItsDraws) {
    Content content = plain_content();
    content.affixes.push_back({.effects = {rule_effect(Rule::WinTies)}});
    content.affixes.push_back({.effects = {stat_effect(Stat::Damage, 0, 70), rule_effect(Rule::LoseTies)}});
    Hero hero = new_hero(content);
    hero.skills[0].affixes = {{1}, {4}};
    hero.skills[1].affixes = {{1}};
    hero.skills[2].affixes = {{1, 3}};
    EXPECT_FALSE(is_useful(content, hero, {Card::Kind::Affix, 0, 1}));
    EXPECT_FALSE(is_useful(content, hero, {Card::Kind::Shift, 1, 1, 0}));
    EXPECT_TRUE(is_useful(content, hero, {Card::Kind::Affix, 2, 1}));
    EXPECT_FALSE(is_useful(content, hero, {Card::Kind::Affix, 0, 5}));
    EXPECT_TRUE(is_useful(content, hero, {Card::Kind::Affix, 1, 5}));
}

TEST(GauntletCards, ShopServicesMoveRemoveAndChargeTheirPrice) {
    const Content content = plain_content();
    Hero hero = new_hero(content);
    hero.coins = 25;
    hero.skills[0].affixes = {{1}, {2}};
    hero = after_taking(content, hero, {Card::Kind::Shift, 0, 1, 2, 10});
    hero = after_taking(content, hero, {Card::Kind::Remove, 0, 2, 0, 10});
    EXPECT_TRUE(hero.skills[0].affixes.empty());
    EXPECT_EQ(hero.skills[2].affixes, std::vector<Attached>{{1}});
    EXPECT_EQ(hero.coins, 5);
}

TEST(GauntletCards, EveryDealHasDifferentUsefulCardsAndNoWithheldRelic) {
    Rng rng(1, Stream::Loot);
    const std::vector withheld{0, 1, 2, 3};
    for (int trial = 0; trial < 20; ++trial) {
        const Content content = random_content(rng);
        Hero hero = new_hero(content);
        for (int draft = 0; draft < 15; ++draft) {
            Offer offer{static_cast<Occasion>(draft % occasion_ids.size())};
            deal(offer, content, hero, {withheld}, rng);
            ASSERT_GE(std::ssize(offer.cards), Offer::draft_size);
            for (const Card& card : offer.cards) {
                ASSERT_TRUE(is_useful(content, hero, card));
                ASSERT_EQ(std::ranges::count(offer.cards, card), 1);
                ASSERT_FALSE(card.kind == Card::Kind::Relic && card.entry < 4);
            }
            hero = after_taking(content, hero, offer.cards.front());
        }
    }
}

}  // namespace
}  // namespace sg::gauntlet
