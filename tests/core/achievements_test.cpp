// What earns each achievement, and what just fails to.
#include "core/achievements.hpp"

#include <gtest/gtest.h>

#include "support/throws.hpp"

namespace sg {
namespace {

Earned earned_by_rock(char result, const Match& match, const std::optional<Reading>& reading = {}) {
    return earned_by({.throws = rock_that(result)}, match, reading, *bare_classic_rules());
}

TEST(Achievements, OnFireNeedsAShutOutHighOnTheLadder) {
    const auto earned = [](const char* opponent, int conceded) {
        return earned_by_rock('w', {.opponent = opponent, .format = ladder_format, .score = {10, conceded}});
    };
    EXPECT_EQ(earned("turncoat", 0), (Earned{"first_match", "streak"}));
    EXPECT_EQ(earned("turncoat", 1), Earned{"first_match"});
    EXPECT_EQ(earned("boomerang", 0), Earned{"first_match"});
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

TEST(Achievements, BeingReadNeedsSevenPointsANamedHabitAndARightGuess) {
    const auto earned = [](int points, Throw expected, Ground ground) {
        return earned_by_rock('l', {.format = ladder_format, .score = {points, 1}},
                              Reading{.expected = expected, .ground = ground});
    };
    EXPECT_EQ(earned(7, Throw::Rock, Ground::Habit), Earned{"read"});
    EXPECT_EQ(earned(6, Throw::Rock, Ground::Habit), Earned{});
    EXPECT_EQ(earned(7, Throw::Rock, Ground::People), Earned{});
    EXPECT_EQ(earned(7, Throw::Scissors, Ground::Habit), Earned{});
}

TEST(Achievements, BaitingNeedsARaisedRoundThatFinishesTheOracle) {
    const auto earned = [](int stake, int points) {
        return earned_by({.throws = rock_that('w'), .stake = stake},
                         {.opponent = "oracle", .format = ladder_format, .score = {points, 5}}, {},
                         *bare_classic_rules());
    };
    EXPECT_EQ(earned(raised_stake, 10), (Earned{"first_match", "bait", "beat_oracle"}));
    EXPECT_EQ(earned(1, 10), (Earned{"first_match", "beat_oracle"}));
    EXPECT_EQ(earned(raised_stake, 9), Earned{});
}

TEST(Achievements, AVaultMustBeWonAndNotCustom) {
    EXPECT_EQ(earned_by(VaultView{.status = VaultStatus::Won, .stars = 2}), Earned{"crack"});
    EXPECT_EQ(earned_by(VaultView{.status = VaultStatus::Won, .stars = 3}), (Earned{"crack", "three_stars"}));
    EXPECT_EQ(earned_by(VaultView{.stars = 3}), Earned{});
    EXPECT_EQ(earned_by(VaultView{.terms = {.custom = true}, .status = VaultStatus::Won, .stars = 3}),
              Earned{});
}

VaultView vault_won(std::string_view law, VaultPurpose purpose, int numbers, int slips) {
    return {.terms = {.purpose = purpose, .law = parse_law(law).value(), .range = {1, numbers}},
            .status = VaultStatus::Won,
            .slips = slips,
            .stars = 3 - slips};
}

TEST(Achievements, EachNewLawNeedsASoundWinOnAHundredNumbers) {
    for (const std::string law : {"alarm", "echo", "toll", "runner"}) {
        const std::string award = "sound_" + law;
        EXPECT_EQ(earned_by(vault_won(law, VaultPurpose::Free, 100, 0)), (Earned{"crack", award}));
        EXPECT_EQ(earned_by(vault_won(law, VaultPurpose::Free, 100, 1)), Earned{"crack"});
        EXPECT_EQ(earned_by(vault_won(law, VaultPurpose::Free, 99, 0)), Earned{"crack"});
    }
    EXPECT_EQ(earned_by(vault_won("trips=9", VaultPurpose::Heist, 100, 0)), Earned{"crack"});
}

TEST(Achievements, ASmallHeistSafeEarnsNothing) {
    for (const NamedSafe& safe : named_safes)
        EXPECT_EQ(earned_by(vault_won(safe.id, VaultPurpose::Heist, 99, 0)), Earned{});
}

TEST(Achievements, OnlyADailyThatMayLieEarnsTheLiar) {
    EXPECT_EQ(earned_by(vault_won("echo", VaultPurpose::Daily, 60, 0)), (Earned{"crack", "daily"}));
    EXPECT_EQ(earned_by(vault_won("liar", VaultPurpose::Daily, 100, 1)), (Earned{"crack", "liar", "daily"}));
}

TEST(Achievements, ABuildingNeedsAllItsStarsAndTheHeistEverySafe) {
    const Heist heist{{{.safes = {{"a"}, {"b"}}}, {.safes = {{"c"}}}}};
    EXPECT_EQ(earned_by(heist, {}), Earned{});
    EXPECT_EQ(earned_by(heist, {{"a", 3}, {"b", 2}}), Earned{});
    EXPECT_EQ(earned_by(heist, {{"a", 3}, {"b", 3}}), Earned{"building"});
    EXPECT_EQ(earned_by(heist, {{"a", 1}, {"b", 1}, {"c", 1}}), Earned{"heist"});
}

TEST(Achievements, ABossMustFallInARunThatIsNotCustom) {
    gauntlet::RunView run;
    run.last_turn = gauntlet::TurnReport{};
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
