// What earns each achievement, and what just fails to.
#include "core/achievements.hpp"

#include <gtest/gtest.h>

#include "support/throws.hpp"

namespace sg {
namespace {

Earned earned_by_rock(char result, const Match& match, int streak = 0,
                      const std::optional<Reading>& reading = {}) {
    return earned_by({.throws = rock_that(result)}, match, streak, reading, *bare_classic_rules());
}

TEST(Achievements, TheStreakNeedsAFifthWin) {
    EXPECT_EQ(earned_by_rock('w', {}, 5), Earned{"streak"});
    EXPECT_EQ(earned_by_rock('w', {}, 4), Earned{});
    EXPECT_EQ(earned_by_rock('d', {}, 5), Earned{});
}

TEST(Achievements, AnOpponentIsBeatenOnlyByWinningAFirstToTenThatIsNotCustom) {
    Match match{.opponent = "cycle", .format = Format::FirstTo10, .score = {10, 9}};
    EXPECT_EQ(earned_by_rock('w', match), (Earned{"first_match", "beat_cycle"}));
    match.custom = true;
    EXPECT_EQ(earned_by_rock('w', match), Earned{});
    EXPECT_EQ(earned_by_rock('l', {.opponent = "cycle", .format = Format::FirstTo10, .score = {9, 10}}),
              Earned{});
    EXPECT_EQ(earned_by_rock('w', {.opponent = "cycle", .format = Format::BestOf3, .score = {2, 0}}),
              Earned{"first_match"});
}

TEST(Achievements, BeingReadNeedsANamedHabitAndARightGuess) {
    EXPECT_EQ(earned_by_rock('l', {}, 0, Reading{.expected = Throw::Rock, .ground = Ground::Habit}),
              Earned{"read"});
    EXPECT_EQ(earned_by_rock('l', {}, 0, Reading{.expected = Throw::Rock, .ground = Ground::People}),
              Earned{});
    EXPECT_EQ(earned_by_rock('d', {}, 0, Reading{.expected = Throw::Scissors, .ground = Ground::Habit}),
              Earned{});
}

TEST(Achievements, BaitingNeedsAWinAgainstAnOracleThatWasSureOfThisPlayer) {
    const auto earned = [](char result, double confidence, Ground ground) {
        return earned_by_rock(result, {}, 0,
                              Reading{.expected = Throw::Paper, .confidence = confidence, .ground = ground});
    };
    EXPECT_EQ(earned('w', 0.2, Ground::Habit), Earned{"bait"});
    EXPECT_EQ(earned('w', 0.19, Ground::Habit), Earned{});
    EXPECT_EQ(earned('w', 0.2, Ground::People), Earned{});
    EXPECT_EQ(earned('d', 0.2, Ground::Habit), Earned{});
}

TEST(Achievements, AVaultMustBeWonAndNotCustom) {
    EXPECT_EQ(earned_by(VaultView{.status = VaultStatus::Won, .stars = 2}), Earned{"crack"});
    EXPECT_EQ(earned_by(VaultView{.status = VaultStatus::Won, .stars = 3}), (Earned{"crack", "three_stars"}));
    EXPECT_EQ(earned_by(VaultView{.stars = 3}), Earned{});
    EXPECT_EQ(earned_by(VaultView{.terms = {.custom = true}, .status = VaultStatus::Won, .stars = 3}),
              Earned{});
}

TEST(Achievements, ABossMustFallInARunThatIsNotCustom) {
    gauntlet::RunView run;
    run.last_round = gauntlet::RoundReport{};
    run.fight.foe = {.rank = gauntlet::Stop::Elite, .health = 0};
    EXPECT_EQ(earned_by(run), Earned{});
    run.fight.foe = {.rank = gauntlet::Stop::Boss, .health = 1};
    EXPECT_EQ(earned_by(run), Earned{});
    run.fight.foe.health = 0;
    EXPECT_EQ(earned_by(run), Earned{"boss"});
    run.custom = true;
    EXPECT_EQ(earned_by(run), Earned{});
}

}  // namespace
}  // namespace sg
