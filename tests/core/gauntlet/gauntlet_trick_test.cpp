#include "core/gauntlet/fight/tricks.hpp"

#include <set>

#include "core/gauntlet/gauntlet_fight_fixture.hpp"

namespace sg::gauntlet {
namespace {

using testing::ElementsAre;

struct GauntletTricks : GauntletFight {
    GauntletTricks() { fight.track = {Stake::Plain}; }

    void add_trick(const Effect& effect, bool has_catch = false) {
        content.tricks.push_back({.has_catch = has_catch, .effects = {effect}});
    }
    Tricks dealt() {
        deal_tricks(content, hero, fight, rng);
        return fight.tricks.value();
    }
    std::set<int> ever_dealt() {
        std::set<int> seen;
        for (int deal = 0; deal < 50; ++deal)
            for (const int trick : dealt()) seen.insert(trick);
        return seen;
    }
    // Makes it known that the enemy throws rock.
    void expose_rock() {
        fight.habit_since = fight.seen();
        fight.exposed = 1;
    }

    Rng rng{1, Stream::Secret};
};

TEST_F(GauntletTricks, OnlyTheThrowThatIsMadeGetsItsTrickAndOnlyForThatRound) {
    add_trick(rule_effect(Rule::Coins, 7, Trigger::Round));
    add_trick(stat_effect(Stat::Damage, 0, 150));
    add_trick(rule_effect(Rule::Toll, 9));
    fight.tricks = Tricks{0, 1, 2};
    const BlowReport report = play(Outcome::Win);
    EXPECT_EQ(std::tuple(report.blow.dealt, report.blow.coins, report.blow.toll), std::tuple(25, 0, 0));
    EXPECT_EQ(report.steps.back().origin, (Origin{Origin::Kind::Trick, 1}));
    EXPECT_EQ(win().dealt, 10);
}

TEST_F(GauntletTricks, ARelicCanRewardACatch) {
    add_trick(rule_effect(Rule::Toll, 1));
    add_trick(rule_effect(Rule::Toll, 1), true);
    hold({stat_effect(Stat::Damage, 0, 100, When::Catch)});
    fight.tricks = Tricks{1, 0, 1};
    EXPECT_EQ(win().dealt, 10);
    fight.tricks = Tricks{0, 1, 0};
    EXPECT_EQ(win().dealt, 20);
}

TEST_F(GauntletTricks, ARechargeAlsoShortensTheSpecialThatFiresWithIt) {
    add_trick(rule_effect(Rule::Recharge, 5));
    fight.tricks = Tricks{0, 0, 0};
    fight.armed = laser_slot;
    play(Outcome::Win);
    EXPECT_EQ(hero.skills[laser_slot].wait, 4);
}

TEST_F(GauntletTricks, ATrickThatWouldDoNothingIsNotDealt) {
    content.acts.back().bosses.clear();
    for (int trick = 0; trick < 3; ++trick) add_trick(rule_effect(Rule::Toll, 1));
    add_trick(rule_effect(Rule::Heal, 5));
    add_trick(rule_effect(Rule::Recharge, 5));
    add_trick(rule_effect(Rule::Coins, -5));
    add_trick(stat_effect(Stat::Damage, 0, 100));
    add_trick(stat_effect(Stat::Damage, 0, 100, When::Triple));
    fight.track = {Stake::Shield};
    EXPECT_THAT(ever_dealt(), ElementsAre(0, 1, 2));

    fight.track = {Stake::Triple};
    hero.health -= 1;
    hero.skills[laser_slot].wait = 2;
    hero.coins = 5;
    EXPECT_THAT(ever_dealt(), ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
    content.acts.back().bosses = {0};
    EXPECT_THAT(ever_dealt(), ElementsAre(0, 1, 2, 3, 4, 6, 7));
}

TEST_F(GauntletTricks, NoneAreDealtUnlessThreeApply) {
    for (int trick = 0; trick < 2; ++trick) add_trick(rule_effect(Rule::Toll, 1));
    deal_tricks(content, hero, fight, rng);
    EXPECT_FALSE(fight.tricks);
}

TEST_F(GauntletTricks, TheDealPutsACostOnAWinThatWouldOtherwiseBeObvious) {
    content.balance.tie_blow = 100;
    content.balance.trick_deals = 20;
    hero.skills.pop_back();
    add_trick(rule_effect(Rule::Toll, 15), true);
    for (int trick = 0; trick < 2; ++trick) add_trick(rule_effect(Rule::Sunder, 1));
    expose_rock();
    EXPECT_EQ(dealt()[index_of(Throw::Paper)], 0);
}

TEST_F(GauntletTricks, TheDealIgnoresWhatAReplayCannotKnowYet) {
    content.balance.trick_deals = 6;
    content.habits[1].casts = {{Source::Prophecy}};
    for (const int toll : {1, 5, 10, 15, 20}) add_trick(rule_effect(Rule::Toll, toll));
    expose_rock();
    std::set<Tricks> deals;
    for (const Throw expected : all_throws) {
        rng = {1, Stream::Secret};
        fight.prophecy = expected;
        deals.insert(dealt());
    }
    EXPECT_EQ(deals.size(), 1U);
}

}  // namespace
}  // namespace sg::gauntlet
