// One fight, by exact values: stakes, suspicion, the call, the clock and the effects that bend them.
#include "core/gauntlet/gauntlet_fight_fixture.hpp"

namespace sg::gauntlet {
namespace {

TEST_F(GauntletFight, AStakeScalesTheWinAndTheBlow) {
    EXPECT_EQ(win(Stake::Triple).dealt, 30);
    EXPECT_EQ(win(Stake::Shield).dealt, 0);
    EXPECT_EQ(lose(Stake::Heavy).taken, 60);
    EXPECT_EQ(tie(Stake::Heavy).taken, 15);
    EXPECT_EQ(win(Stake::Purse).coins, 12);
    EXPECT_EQ(tie(Stake::Mend).mended, 40);
    EXPECT_EQ(play(Outcome::Draw, Stake::Curse).gained.size(), 3U);
    EXPECT_EQ(std::pair(hero.health, hero.coins), std::pair(415, 12));
}

TEST_F(GauntletFight, WinsFillTheSuspicionAndLossesAndDrawsCoolIt) {
    EXPECT_EQ(win(Stake::Spotlight).suspicion, 2);
    EXPECT_EQ(win(Stake::Shadow).suspicion, 2);
    EXPECT_EQ(tie().suspicion, 1);
    EXPECT_EQ(win().suspicion, 2);
    EXPECT_EQ(lose().suspicion, 0);
}

TEST_F(GauntletFight, AFullMeterEndsTheReadAndAngersTheEnemy) {
    call(content, hero, fight, 1, true);
    EXPECT_EQ(win().dealt, 20);
    win();
    const Blow filling = win();
    EXPECT_EQ(std::tuple(filling.fills, filling.taken), std::tuple(true, 10));
    EXPECT_EQ(std::tuple(fight.suspicion, fight.fury, fight.exposed, fight.habit_since),
              std::tuple(0, 2, std::nullopt, 5));
    EXPECT_EQ(win().dealt, 10);
    EXPECT_EQ(lose().taken, 24);
}

TEST_F(GauntletFight, AHitStopsWhereTheNextFormBegins) {
    content.enemies[0].forms.push_back({60, {1, 2}});
    hold({rule_effect(Rule::Blast, 999)});
    const BlowReport first = play(Outcome::Win);
    EXPECT_EQ(std::tuple(first.blow.dealt, first.blow.knockout, first.new_form),
              std::tuple(400, false, true));
    EXPECT_EQ(std::pair(first.blow.capped, first.steps.back().origin.kind),
              std::pair(true, Origin::Kind::Form));
    EXPECT_TRUE(win().knockout);
}

TEST_F(GauntletFight, AMarkEndsTheHabitButKeepsTheSuspicionAndTheDamage) {
    content.enemies[0].forms.push_back({60, {0, 1, 2, 3}, {}, false});
    hold({rule_effect(Rule::Blast, 500)});
    fight.exposed = 0;
    const BlowReport report = play(Outcome::Win);
    EXPECT_EQ(std::tuple(report.blow.dealt, report.blow.capped, report.new_form),
              std::tuple(520, false, true));
    EXPECT_EQ(std::tuple(fight.suspicion, fight.fury, fight.exposed, fight.evidence()),
              std::tuple(1, 0, std::nullopt, 0));
}

TEST_F(GauntletFight, AHitPassesOneMarkAndStopsAtTheNext) {
    for (const int health : {60, 30}) content.enemies[0].forms.push_back({health, {0, 1}, {}, false});
    hold({rule_effect(Rule::Blast, 999)});
    EXPECT_EQ(win().dealt, 700);
    EXPECT_EQ(fight.foe.form, 2);
    EXPECT_TRUE(win().knockout);
}

TEST_F(GauntletFight, DamageBeyondAKnockoutPaysCoinsUpToTheEnemysFullHealth) {
    content.balance.overkill_coins = 50;
    fight.foe.max_health = 100;
    fight.foe.health = 8;
    EXPECT_EQ(forecast_call(content, hero, fight, true).coins, 11);
    fight.track = {Stake::Plain};
    EXPECT_EQ(forecast(content, hero, fight, {Throw::Paper, Throw::Rock}).coins, 1);
    fight.armed = laser_slot;
    EXPECT_EQ(win(Stake::Triple).coins, 50);
}

TEST_F(GauntletFight, AKnockoutNeverFillsTheMeter) {
    fight.suspicion = 2;
    fight.foe.health = 10;
    const Blow blow = win();
    EXPECT_EQ(std::tuple(blow.knockout, blow.fills, blow.taken), std::tuple(true, false, 0));
}

TEST_F(GauntletFight, ACallPaysMoreTheEarlierItComesAndAWrongOneHurts) {
    std::vector<int> payouts;
    for (int round = 0; round < 5; ++round) {
        payouts.push_back(forecast_call(content, hero, fight, true).dealt);
        tie();
    }
    EXPECT_EQ(payouts, (std::vector{30, 20, 10, 10, 10}));
    EXPECT_EQ(call(content, hero, fight, 2, false).blow.taken, 30);
    EXPECT_TRUE(fight.suspects[2].struck);
    EXPECT_FALSE(fight.can_call());
    tie();
    EXPECT_TRUE(fight.can_call());
}

TEST_F(GauntletFight, TheClockAddsFuryAndNoGuardOutlastsIt) {
    hold({rule_effect(Rule::Guard, 100), rule_effect(Rule::Heal, 999, Trigger::Round)});
    for (int round = 0; round < 8; ++round) EXPECT_EQ(tie().taken, 1);
    EXPECT_EQ(fight.fury, 1);
    while (hero.health > 0) tie();
    EXPECT_EQ(fight.rounds().size(), 34U);
}

TEST_F(GauntletFight, AHitIsPaidOutSourceBySource) {
    using enum Origin::Kind;
    hero.skills[1].affixes = {{1}, {3}};
    hold({stat_effect(Stat::Damage, 0, 50, When::Always, Counter::Patience), rule_effect(Rule::Blast, 7)});
    fight.foe.armour = 4;
    fight.exposed = 0;
    tie();
    tie();
    EXPECT_EQ(play(Outcome::Win, Stake::Triple).steps, (std::vector<PayoutStep>{{{Skill, 1}, 10},
                                                                                {{Affix, 1}, 16},
                                                                                {{Affix, 3}, 41},
                                                                                {{Relic, 0}, 57},
                                                                                {{Crit}, 89},
                                                                                {{Armour}, 85},
                                                                                {{Stake}, 255},
                                                                                {{Relic, 0}, 262}}));
}

TEST_F(GauntletFight, ASpecialWaitsForAWinThatCanHurtAndThenCoolsDown) {
    fight.armed = laser_slot;
    EXPECT_FALSE(lose().fired);
    EXPECT_FALSE(win(Stake::Shield).fired);
    EXPECT_EQ(win(Stake::Triple).dealt, 130);
    EXPECT_EQ(std::pair(hero.skills[laser_slot].wait, fight.armed.has_value()), std::pair(9, false));
}

TEST_F(GauntletFight, TheFirstRoundFollowsOnFromTheWarmUps) {
    fight.history = {{{Throw::Scissors, Throw::Rock}, Outcome::Loss},
                     {{Throw::Rock, Throw::Paper}, Outcome::Loss}};
    hold({stat_effect(Stat::Damage, 1, 0, When::FullCircle),
          stat_effect(Stat::Damage, 2, 0, When::AfterLoss)});
    hold({stat_effect(Stat::Damage, 4, 0, When::Always, Counter::Losses)});
    EXPECT_EQ(win().dealt, 13);
}

TEST_F(GauntletFight, AnAffixThatCritsWorksOnASpecialAndLeavesTheThrowAlone) {
    for (const Effect& effect :
         {rule_effect(Rule::Focus, content.balance.crit_streak - 1), rule_effect(Rule::Crit)}) {
        content.affixes[0].effects = {effect};
        hero.skills[laser_slot] = {.skill = laser_slot, .affixes = {{0}}};
        fight.armed = laser_slot;
        EXPECT_EQ(win().dealt, 10 + 300);
    }
}

TEST_F(GauntletFight, ACooldownCarriesIntoTheNextFightUnlessItIsABoss) {
    hero.skills[laser_slot].wait = 6;
    begin_fight(content, hero, fight);
    EXPECT_EQ(hero.skills[laser_slot].wait, 6);
    fight.foe.rank = Stop::Boss;
    begin_fight(content, hero, fight);
    EXPECT_TRUE(hero.skills[laser_slot].ready());
}

TEST_F(GauntletFight, AGrantedAffixLastsItsRoundsAfterTheOneThatGaveIt) {
    Effect grant = rule_effect(Rule::Grant, 2, Trigger::Loss);
    grant.affix = 1;
    hold({grant});
    lose();
    EXPECT_EQ(win().dealt, 16);
    EXPECT_EQ(play(Outcome::Win).expired.size(), 3U);
    EXPECT_EQ(win(Stake::Shadow).dealt, 10);
}

TEST_F(GauntletFight, AGrantToAFullSkillReplacesTheTimedAffixThatEndsFirst) {
    Effect grant = rule_effect(Rule::Grant, 4, Trigger::Loss);
    grant.affix = 1;
    hold({grant});
    std::vector<Attached>& affixes = hero.skills[0].affixes;
    affixes.assign(HeldSkill::most_affixes - 2, {3});
    affixes.insert(affixes.end(), {{2, 3}, {0, 9}});
    lose();
    EXPECT_THAT(std::span(affixes).last(3),
                testing::ElementsAre(Attached{3}, Attached{0, 8}, Attached{1, 4}));
}

TEST_F(GauntletFight, RelicsGiveDrawsAndAFullMeterTheirWorth) {
    hold({rule_effect(Rule::Mirror, 2), rule_effect(Rule::Blast, 100, Trigger::Change)});
    EXPECT_EQ(tie(Stake::Heavy).dealt, 120);
    fight.suspicion = 2;
    EXPECT_EQ(win().dealt, 110);
}

TEST_F(GauntletFight, BlockTakesBlowsFirstAndARevivalWorksOnce) {
    hold({rule_effect(Rule::Revive)});
    fight.block = 15;
    hero.health = 5;
    EXPECT_TRUE(play(Outcome::Loss).revived);
    EXPECT_EQ(std::pair(hero.health, fight.block), std::pair(150, 0));
    hero.health = 5;
    EXPECT_TRUE(lose().lethal);
    EXPECT_EQ(hero.health, 0);
}

TEST_F(GauntletFight, BossRulesReverseConfiscateAndDemandACall) {
    std::vector<Effect>& rules = content.enemies[0].forms[0].effects;
    rules = {rule_effect(Rule::Confiscate), rule_effect(Rule::Riddle)};
    EXPECT_EQ(win().dealt, 0);
    EXPECT_EQ(fight.confiscated, Throw::Paper);
    rules = {rule_effect(Rule::Reversed)};
    EXPECT_EQ(lose().outcome, Outcome::Win);
    EXPECT_FALSE(fight.confiscated);
}

TEST_F(GauntletFight, EachGadgetWorksOncePerUse) {
    fight.gadgets = {1, 0, 1, 1};
    fight.track = {Stake::Shield, Stake::Heavy};
    EXPECT_FALSE(can_use(fight, 1) || can_use(fight, 2));
    use(fight, 0);
    use(fight, 3);
    EXPECT_EQ(fight.track, (std::vector{Stake::Triple, Stake::Shield}));
    EXPECT_FALSE(can_use(fight, 0));
}

TEST_F(GauntletFight, ADrawThatAnAffixWinsStillCountsAsEvidence) {
    hold({rule_effect(Rule::WinTies)});
    fight.history = {{{Throw::Rock, Throw::Rock}}, {{Throw::Paper, Throw::Rock}}};
    EXPECT_EQ(tie().outcome, Outcome::Win);
    EXPECT_FALSE(fits_history(content, fight, 1));
    EXPECT_TRUE(fits_history(content, fight, 2));
}

TEST_F(GauntletFight, ADrawThatAnAffixWinsIsAWinAndNothingElseForTheNextRound) {
    hold({rule_effect(Rule::WinTies)});
    tie();
    const Moment moment = moment_of(content, hero, &fight);
    EXPECT_EQ(std::pair(moment.has(When::AfterWin), moment.has(When::AfterTie)), std::pair(true, false));
}

TEST(GauntletHabits, EachSourceAndWayOfChoosingHasItsThrow) {
    const std::vector<FightRound> history{{{Throw::Rock, Throw::Paper}},
                                          {{Throw::Scissors, Throw::Rock}, Outcome::Loss}};
    const auto says = [&](std::vector<HabitThrow> casts, Habit::By by = Habit::By::Nothing) {
        return habitual_throw({"", by, std::move(casts)}, history, Throw::Paper);
    };
    EXPECT_EQ(says({{Source::Own, Step::Up}}), Throw::Paper);
    EXPECT_EQ(says({{Source::OwnBefore, Step::Up}}), Throw::Scissors);
    EXPECT_EQ(says({{Source::Yours, Step::Down}}), Throw::Paper);
    EXPECT_EQ(says({{Source::YoursBefore}}), Throw::Rock);
    EXPECT_EQ(says({{Source::Sign}}), Throw::Paper);
    EXPECT_EQ(says({{Source::Rock}, {Source::Scissors}, {Source::Paper}}, Habit::By::Outcome),
              Throw::Scissors);
    EXPECT_EQ(says({{Source::Rock}, {Source::Paper}}, Habit::By::Repeat), Throw::Rock);
    EXPECT_EQ(judge(counter_to(Throw::Rock), thrown_at(Stake::Feint, Throw::Rock)), Outcome::Loss);
}

}  // namespace
}  // namespace sg::gauntlet
