// A run from stop to stop: what is carried, won and lost, and the overlay's moves.
#include <gtest/gtest.h>

#include "core/gauntlet/gauntlet_samples.hpp"
#include "core/gauntlet/progress.hpp"
#include "core/gauntlet/tuning.hpp"

namespace sg::gauntlet {
namespace {

using Kind = Move::Kind;

struct Journey : testing::Test {
    void begin(const RunSetup& setup = {.seed = 3}) {
        run.emplace(content, setup);
        play({Kind::Go});
    }
    const RunView& view() const { return run->view(); }
    const Hero& hero() const { return view().hero; }
    void play(const Move& move) { EXPECT_TRUE(run->play(move)) << moves_text({&move, 1}); }
    RoundReport round(char result) {
        const int steps = index_of(rock_that(result).machine);
        play({Kind::Throw, index_of(shifted(view().fight.sign.value(), -steps))});
        return view().last_round.value();
    }
    // Which is never the secret.
    void guess_wrong(int secret) {
        play({Kind::Guess, view().vault.open.low == secret ? view().vault.open.high : view().vault.open.low});
    }

    Content content = plain_content();
    std::optional<gauntlet::Run> run;
};

TEST_F(Journey, HealthChargeAndTimedAffixesAreCarriedToTheNextFight) {
    content.enemies[0].health = 110;
    content.enemies[0].damage = {8, 8, 8};
    begin();
    play({Kind::AddAffix, 2, 0, 5});
    round('l');
    play({Kind::Arm, laser_slot});
    round('w');
    play({Kind::Go});
    EXPECT_EQ(hero().health, 92);
    EXPECT_EQ(hero().skills[laser_slot].wait, 9);
    EXPECT_EQ(hero().skills[0].affixes, (std::vector<Attached>{{2, 3}}));
    EXPECT_EQ(view().fight.streak, 0);
    EXPECT_FALSE(run->play({Kind::Arm, laser_slot}));
}

TEST_F(Journey, OnlyAReadySpecialIsArmedAndOnlyOnce) {
    begin();
    EXPECT_FALSE(run->play({Kind::Disarm}) || run->play({Kind::Arm, 0}) || run->play({Kind::Arm, 4}));
    play({Kind::Arm, laser_slot});
    EXPECT_FALSE(run->play({Kind::Arm, laser_slot}));
    play({Kind::Disarm});
    EXPECT_EQ(round('w').blow.dealt, 10);
}

TEST_F(Journey, WhatASpecialGrantsHoldsForItsWholeCountFromTheNextRound) {
    content.balance.crit_streak = 9;
    content.skills[laser_slot].grants = Grant{1, 2};
    begin();
    play({Kind::Arm, laser_slot});
    const RoundReport fired = round('w');
    EXPECT_EQ(fired.blow.dealt, 110);
    EXPECT_EQ(fired.gained, (std::vector<Chip>{{0, {1, 2}}, {1, {1, 2}}, {2, {1, 2}}}));
    for (const auto& expected : {std::pair(16, 0), {16, 3}, {10, 0}}) {
        const RoundReport report = round('w');
        EXPECT_EQ(std::pair(report.blow.dealt, static_cast<int>(report.expired.size())), expected);
    }
}

TEST_F(Journey, ALossIsCursedAndACritBlessedOnTheThrowThatWasUsed) {
    content.enemies[0].inflicts = Grant{0, 3};
    content.affixes[3].boon = true;
    content.balance.boon_rounds = 4;
    content.balance.crit_streak = 2;
    begin();
    const RoundReport lost = round('l');
    EXPECT_EQ(lost.gained, (std::vector<Chip>{{index_of(lost.throws.player), {0, 3}}}));
    EXPECT_TRUE(round('d').gained.empty());
    EXPECT_TRUE(round('w').gained.empty());
    const RoundReport crit = round('w');
    EXPECT_EQ(crit.gained, (std::vector<Chip>{{index_of(crit.throws.player), {3, 4}}}));
}

TEST_F(Journey, EachLevelAndThenAnElitesSpoilsPauseForADraft) {
    content = plain_content({{Stop::Elite}, {Stop::Boss}});
    content.enemies[0].health = 10;
    content.balance = {.level_health = 3,
                       .elite_experience = 25,
                       .level_experience = 10,
                       .level_experience_step = 2,
                       .tiers = {{}}};
    begin();
    EXPECT_EQ(round('w').experience, 25);
    EXPECT_EQ((std::array{hero().level, hero().experience, hero().health, hero().max_health}),
              (std::array{3, 3, 106, 106}));
    EXPECT_FALSE(run->play({Kind::Reroll}) || run->play({Kind::Go}) || run->play({Kind::Pick, 3}));
    play({Kind::Skip});
    const std::vector<Card> before = view().offer.cards;
    play({Kind::Reroll});
    EXPECT_NE(view().offer.cards, before);
    EXPECT_EQ(std::pair(view().offer.occasion, hero().rerolls), std::pair(Occasion::LevelUp, 0));
    const Card card = view().offer.cards[1];
    play({Kind::Pick, 1});
    EXPECT_EQ(hero().skills[card.slot].affixes, std::vector<Attached>{{card.entry}});
    EXPECT_EQ(std::pair(view().offer.occasion, view().offer.least),
              std::pair(Occasion::Spoils, Rarity::Rare));
    play({Kind::Skip});
    EXPECT_EQ(view().phase, Phase::Map);
}

TEST_F(Journey, ARestCannotBeRerolled) {
    content = plain_content({{Stop::Rest}, {Stop::Boss}});
    content.balance.rerolls = 1;
    begin();
    EXPECT_EQ(view().offer.occasion, Occasion::Rest);
    EXPECT_FALSE(run->play({Kind::Reroll}));
}

TEST_F(Journey, AVaultsSpareAttemptsDecideItsLootAndAFailedOneGivesNone) {
    content = plain_content({{Stop::Vault}, {Stop::Boss}});
    content.balance.spare_attempts = 1;  // five in all
    for (begin(); view().phase == Phase::Vault;) {
        EXPECT_EQ(view().vault.secret, std::nullopt);
        play({Kind::Guess, view().vault.open.midpoint()});
    }
    const int secret = view().vault.secret.value();
    EXPECT_TRUE(is_true_of(view().riddle, secret));
    std::vector<Rarity> loot;
    for (int misses = 0; misses < 5; ++misses) {
        begin();
        for (int count = 0; count < misses; ++count) guess_wrong(secret);
        play({Kind::Guess, secret});
        loot.insert(loot.end(), view().offer.least);
    }
    EXPECT_EQ(loot, (std::vector{Rarity::Epic, Rarity::Epic, Rarity::Rare, Rarity::Rare, Rarity::Common}));
    begin();
    EXPECT_FALSE(run->play({Kind::Guess, 16}));
    for (int count = 0; count < 5; ++count) guess_wrong(secret);
    EXPECT_EQ(std::pair(view().phase, view().tally.stops), std::pair(Phase::Map, 0));
}

TEST_F(Journey, ABossHealsAndOpensTheNextActAndTheLastWinsTheRun) {
    content = plain_content({{Stop::Boss}});
    content.acts.push_back(content.acts[0]);
    content.enemies[0].health = 10;
    content.enemies[0].damage = {40, 40, 40};
    content.balance.boss_heal = 25;
    content.balance.crit_streak = 1;
    content.balance.tiers.resize(3);
    begin({.tier = 2});
    round('l');
    round('w');
    EXPECT_EQ(std::pair(hero().health, view().offer.least), std::pair(85, Rarity::Epic));
    play({Kind::Skip});
    EXPECT_EQ(view().act, 1);
    play({Kind::Go});
    round('w');
    EXPECT_EQ(view().phase, Phase::Won);
    EXPECT_EQ(view().score(), (200 + 20 + 1000 + 850) * 3 / 2);
    EXPECT_FALSE(run->play({Kind::GiveUp}));
}

TEST_F(Journey, FallingTogetherLosesTheRun) {
    content.balance.health = 1;
    for (Skill& skill : content.skills) skill.effects = {rule_effect(Rule::Thorns, 900)};
    begin();
    round('l');
    EXPECT_EQ(std::pair(view().phase, view().fight.foe.health), std::pair(Phase::Lost, 0));
    EXPECT_EQ(feats_of(content, run->moves().back(), view(), 1, {}).gained.beaten, 0);
}

TEST_F(Journey, TheTutorComesFirstOnTheBaseTierAlone) {
    content.enemies.push_back(content.enemies[0]);
    content.balance.tutor = 1;
    content.balance.tiers.resize(2);
    for (const int tier : {0, 1}) {
        begin({.tier = tier});
        EXPECT_EQ(view().fight.foe.enemy, 1 - tier);
    }
    EXPECT_THROW(begin({.tier = 2}), std::runtime_error);
}

TEST_F(Journey, TuningPastALimitIsRefusedAndLeavesTheRunRanked) {
    begin();
    for (const Move& move : parse_moves("set_health 0\nset_health 100000\nset_damage -1\nset_damage 1000\n"
                                        "set_cunning 101\nadd_affix 4\nadd_affix -1\nadd_affix 0 4\n"
                                        "add_affix 0 0 100\nadd_affix 0 0 -1\nremove_affix\n"))
        EXPECT_FALSE(run->play(move)) << moves_text({&move, 1});
    EXPECT_FALSE(view().custom);
    for (int count = 0; count < HeldSkill::most_affixes; ++count) play({Kind::AddAffix});
    EXPECT_FALSE(run->play({Kind::AddAffix}));
}

TEST_F(Journey, TuningChangesTheFoeAtOnceButNotItsLockedThrow) {
    begin();
    const Throw locked = view().fight.sign.value();
    run->replay(
        parse_moves("set_health 2000\nset_health 50\nset_damage 0\nset_damage 30\nset_cunning 100\n"));
    const Foe& foe = view().fight.foe;
    EXPECT_EQ(std::pair(foe.health, foe.max_health), std::pair(50, 2000));
    EXPECT_EQ(foe.damage, (std::array{10, 20, 30}));
    EXPECT_TRUE(view().custom);
    EXPECT_EQ(round('d').throws.machine, locked);
    EXPECT_TRUE(round('d').feint);
}

TEST_F(Journey, ATunedAffixShowsItsTellAtOnceAndLeavesNoTraceWhenRemoved) {
    const int radar = add_affix(content, {.effects = {rule_effect(Rule::RuleOut)}});
    begin();
    const Hero before = hero();
    play({Kind::AddAffix, radar, 1, longest_tuned_affix});
    EXPECT_NE(view().fight.ruled_out, std::nullopt);
    play({Kind::RemoveAffix, 0, 1});
    EXPECT_EQ(view().fight.ruled_out, std::nullopt);
    EXPECT_EQ(hero(), before);
}

TEST(GauntletProgress, ACustomWinIsCountedButOpensNoTierAndSetsNoHighScore) {
    for (const bool custom : {false, true}) {
        Progress progress;
        add_feats(progress, {.result = RunResult{.won = true, .custom = custom, .score = 500}});
        EXPECT_EQ(progress.wins, 1);
        EXPECT_EQ(progress.top_tier, custom ? 0 : 1);
        EXPECT_EQ(progress.high_scores.empty(), custom);
    }
}

}  // namespace
}  // namespace sg::gauntlet
