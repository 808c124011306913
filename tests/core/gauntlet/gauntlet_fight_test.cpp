// What one round does: damage, crits, armour, specials, and each rule and condition of an affix.
#include <gtest/gtest.h>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {
namespace {

// The player throws rock. A loss is to paper, for 8, and a lost tie costs 4.
struct Sparring : testing::Test {
    void give(const Effect& effect, int slot = 0) {
        hero.skills[slot].affixes.push_back({add_affix(content, {.effects = {effect}})});
    }
    Blow round(char result) { return strike(content, hero, fight, rock_that(result)); }
    // What each round deals.
    std::vector<int> dealt(std::string_view results) {
        std::vector<int> all;
        for (const char result : results) all.insert(all.end(), round(result).dealt);
        return all;
    }
    // For each of the player's throws, with its result, whether the condition held: "-+-".
    std::string held(When when, std::string_view throws, std::string_view results) {
        std::string marks;
        fight.rounds.clear();
        for (std::size_t at = 0; at < throws.size(); ++at) {
            const Throw mine = throw_lettered(throws[at]);
            marks += moment_of(hero, fight, mine).has(when) ? '+' : '-';
            strike(content, hero, fight, {mine, shifted(mine, index_of(rock_that(results[at]).machine))});
        }
        return marks;
    }

    Content content = plain_content();
    Hero hero = new_hero(content);
    Fight fight{.foe = foe_at(content, {}, 0, 0)};
};

TEST_F(Sparring, AWinDealsALossCostsTheEnemysThrowAndATieDoesNothing) {
    EXPECT_EQ(dealt("wld"), (std::vector{10, 0, 0}));
    EXPECT_EQ(std::pair(hero.health, fight.foe.health), std::pair(92, 890));
    EXPECT_EQ(strike(content, hero, fight, {Throw::Paper, Throw::Scissors}).taken, 12);
}

TEST_F(Sparring, EveryThirdWinCritsAndALossButNotATieBreaksTheStreak) {
    EXPECT_EQ(dealt("wwwwdwwwwlwww"), (std::vector{10, 10, 20, 10, 0, 10, 20, 10, 10, 0, 10, 10, 20}));
}

TEST_F(Sparring, ArmourComesOffEachHitAfterTheCritAndTrueDamageMeetsNeither) {
    give(stat_effect(Stat::TrueDamage, 7, 0));
    fight.foe.armour = 15;
    EXPECT_EQ(round('w').blocked, 10);
    EXPECT_EQ(round('w').dealt, 7);
    fight.armed = laser_slot;
    const Blow blow = round('w');
    EXPECT_EQ(std::pair(blow.dealt, blow.blocked), std::pair((20 - 15) + 7 + (300 - 15), 30));
}

TEST_F(Sparring, ASpecialStaysArmedUntilAWinAndIsReadyItsCooldownLater) {
    fight.armed = laser_slot;
    EXPECT_EQ(dealt("ld"), (std::vector{0, 0}));
    const Blow blow = round('w');
    EXPECT_EQ(std::pair(blow.dealt, blow.fired), std::pair(110, std::optional(laser_slot)));
    EXPECT_EQ(fight.armed, std::nullopt);
    dealt("ldwldwld");
    EXPECT_FALSE(hero.skills[laser_slot].ready());
    round('d');
    EXPECT_TRUE(hero.skills[laser_slot].ready());
}

TEST_F(Sparring, AThrowIsWeakerWhileItRechargesAndThatDoesNotRestartItsWait) {
    content.balance.crit_streak = 9;
    content.skills[0].base = {10, 3, 200, 4};
    EXPECT_EQ(dealt("lwwwww"), (std::vector{0, 14, 7, 7, 14, 7}));
}

TEST_F(Sparring, TheHardestHitCannotOverflow) {
    for (int count = 0; count < 200; ++count)
        for (const int slot : {0, laser_slot}) give(stat_effect(all_stats[count % 4], 9999, 1000), slot);
    fight.armed = laser_slot;
    fight.streak = 2;
    EXPECT_EQ(round('w').dealt, 4 * 9'999'999);
    EXPECT_EQ(fight.foe.health, 0);
}

TEST_F(Sparring, BeatingTheAnswerToAProphecyIsACritButAWonTieIsNot) {
    give(rule_effect(Rule::WinTies), 1);
    fight.prophecy = Throw::Rock;
    const Blow baited = forecast(content, hero, fight, {Throw::Scissors, Throw::Paper});
    EXPECT_EQ(std::tuple(baited.baited, baited.crit, baited.dealt), std::tuple(true, true, 20));
    const Blow tie = forecast(content, hero, fight, {Throw::Paper, Throw::Paper});
    EXPECT_EQ(std::pair(tie.baited, tie.dealt), std::pair(false, 10));
}

TEST_F(Sparring, WinTiesHoldsForItsOwnThrowAndLoseTiesOutranksIt) {
    give(rule_effect(Rule::WinTies));
    EXPECT_EQ(round('d').dealt, 10);
    EXPECT_EQ(forecast(content, hero, fight, {Throw::Paper, Throw::Paper}).outcome, Outcome::Draw);
    give(rule_effect(Rule::LoseTies));
    EXPECT_EQ(round('d').taken, 4);
    EXPECT_EQ(fight.rounds.back().outcome, Outcome::Loss);
}

TEST_F(Sparring, RuleOutWorksFromAnySkillUnderItsCondition) {
    give(rule_effect(Rule::RuleOut, 1, When::AfterLoss), laser_slot);
    EXPECT_FALSE(can_rule_out(content, hero, fight));
    round('l');
    EXPECT_TRUE(can_rule_out(content, hero, fight));
}

TEST_F(Sparring, GuardsAndExposuresMultiply) {
    give(rule_effect(Rule::Guard, 50));
    EXPECT_EQ(round('l').taken, 4);
    give(rule_effect(Rule::Guard, 50));
    EXPECT_EQ(round('l').taken, 2);
    give(rule_effect(Rule::Exposure, 200));
    EXPECT_EQ(round('l').taken, 6);
}

TEST_F(Sparring, HealNeedsAWinAndStopsAtFullHealth) {
    give(rule_effect(Rule::Heal, 5));
    dealt("ld");
    EXPECT_EQ(round('w').healed, 5);
    EXPECT_EQ(round('w').healed, 3);
    EXPECT_EQ(hero.health, 100);
}

TEST_F(Sparring, ATollIsPaidWhateverTheOutcomeButNeverWithTheLastPoint) {
    give(rule_effect(Rule::Toll, 25));
    dealt("wld");
    EXPECT_EQ(hero.health, 17);
    EXPECT_EQ(round('w').toll, 16);
    EXPECT_EQ(round('d').toll, 0);
}

TEST_F(Sparring, ThornsPassArmourOnALossAlone) {
    give(rule_effect(Rule::Thorns, 6));
    fight.foe.armour = 99;
    EXPECT_EQ(dealt("wld"), (std::vector{0, 6, 0}));
}

TEST_F(Sparring, TieDamageIsAShareOfAWinWithNoCritAndNoSpecial) {
    give(rule_effect(Rule::TieDamage, 50));
    fight.streak = 2;
    fight.armed = laser_slot;
    EXPECT_EQ(round('d').dealt, 5);
    EXPECT_EQ(fight.streak, 2);
}

TEST_F(Sparring, RechargeShortensWaitsOnAWinButNotThatOfTheSpecialThatFires) {
    give(rule_effect(Rule::Recharge, 2));
    fight.armed = laser_slot;
    round('w');
    EXPECT_EQ(hero.skills[laser_slot].wait, 9);
    dealt("lw");
    EXPECT_EQ(hero.skills[laser_slot].wait, 5);
}

TEST_F(Sparring, FocusBringsTheCritSooner) {
    give(rule_effect(Rule::Focus));
    EXPECT_EQ(dealt("wwww"), (std::vector{10, 20, 10, 20}));
}

TEST_F(Sparring, SteadyKeepsTheStreakThroughALoss) {
    give(rule_effect(Rule::Steady));
    EXPECT_EQ(dealt("wwlw"), (std::vector{10, 10, 0, 20}));
}

TEST_F(Sparring, SunderBreaksArmourAfterEachWinningHit) {
    give(rule_effect(Rule::Sunder, 5));
    fight.foe.armour = 8;
    EXPECT_EQ(dealt("wlww"), (std::vector{2, 0, 7, 10}));
    EXPECT_EQ(fight.foe.armour, 0);
}

TEST_F(Sparring, ASpecialsRulesHoldOnlyAsItFires) {
    content.skills[laser_slot].effects = {rule_effect(Rule::Heal, 5)};
    round('l');
    EXPECT_EQ(round('w').healed, 0);
    fight.armed = laser_slot;
    EXPECT_EQ(round('w').healed, 5);
}

TEST_F(Sparring, ConditionsOnTheHistoryHoldInTheirRounds) {
    EXPECT_EQ(held(When::Always, "rp", "wl"), "++");
    EXPECT_EQ(held(When::Repeat, "rrpp", "dddd"), "-+-+");
    EXPECT_EQ(held(When::Switch, "rrpp", "dddd"), "--+-");
    EXPECT_EQ(held(When::FullCircle, "rpsrsspr", "dddddddd"), "--++---+");
    EXPECT_EQ(held(When::AfterLoss, "rrrr", "ldww"), "-+--");
    EXPECT_EQ(held(When::AfterTie, "rrrr", "ldww"), "--+-");
    EXPECT_EQ(held(When::Opening, "rrrr", "dddd"), "+++-");
}

TEST_F(Sparring, ConditionsOnHealthBeginAtAThirdAndAtAHalf) {
    give(stat_effect(Stat::Damage, 1, 0, When::Finishing));
    give(stat_effect(Stat::Damage, 2, 0, When::Desperate));
    const auto at = [this](int health, int foe_health) {
        hero.health = health;
        fight.foe.health = foe_health;
        return forecast(content, hero, fight, rock_that('w')).dealt;
    };
    EXPECT_EQ((std::vector{at(51, 301), at(51, 300), at(50, 301)}), (std::vector{10, 11, 12}));
}

}  // namespace
}  // namespace sg::gauntlet
