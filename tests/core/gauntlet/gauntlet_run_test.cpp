// A run's stops, by exact values.
#include <gmock/gmock.h>

#include <set>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {
namespace {

using Kind = Move::Kind;

void knock_out(Run& run) {
    run.play({Kind::SetHealth, 1});
    for (int round = 0; run.view().phase == Phase::Fight; ++round) run.play({Kind::Throw, round * round % 3});
}

// Finds the right card by trying each in a copy of the run, and calls it. Returns its habit.
int expose(const Content& content, Run& run) {
    for (int suspect = 0;; ++suspect) {
        Run copy(content, run.checkpoint());
        copy.replay(run.moves_since_checkpoint());
        if (!copy.play({Kind::Call, suspect}) || !copy.view().fight.exposed) continue;
        run.play({Kind::Call, suspect});
        return run.view().fight.suspects[suspect].habit;
    }
}

void open_door(Run& run) {
    while (!run.view().vault.safe.over()) run.play({Kind::Guess, run.view().vault.safe.open.midpoint()});
}

TEST(GauntletRun, EachFightDrawsAHabitAndAFullMeterBringsAnother) {
    const Content content = plain_content();
    std::set<int> drawn;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        gauntlet::Run run(content, RunSetup{.seed = seed});
        run.play({Kind::Go});
        const Fight& fight = run.view().fight;
        const int habit = expose(content, run);
        drawn.insert(habit);
        for (int round = 0; round < 3; ++round) {
            ASSERT_EQ(fight.track.size(), 3U);
            run.play({Kind::Throw, index_of(counter_to(habit_says(content, fight, habit).value()))});
            ASSERT_EQ(run.view().last_turn->revealed, round == 2 ? std::optional(habit) : std::nullopt);
        }
        EXPECT_TRUE(fight.suspects[habit].struck);
        EXPECT_NE(expose(content, run), habit);
    }
    EXPECT_EQ(drawn.size(), 4U);
}

TEST(GauntletRun, TheWarmUpFitsTheHabitAndLeavesSeveralSuspects) {
    const Content content = plain_content();
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        gauntlet::Run run(content, RunSetup{.seed = seed});
        run.play({Kind::Go});
        const Fight& fight = run.view().fight;
        EXPECT_GE(std::ranges::count_if(std::array{0, 1, 2, 3},
                                        [&](int habit) { return fits_history(content, fight, habit); }),
                  2);
        EXPECT_TRUE(fits_history(content, fight, expose(content, run)));
    }
}

TEST(GauntletRun, NoUnseenRoundSetsOffAHabitsExceptionInTheWarmUp) {
    const HabitThrow usual{Source::Rock};
    const HabitThrow exception{Source::Paper};
    for (const Habit& habit : {Habit{.by = Habit::By::Repeat, .casts = {usual, exception}},
                               Habit{.by = Habit::By::Outcome, .casts = {exception, usual, usual}},
                               Habit{.by = Habit::By::Outcome, .casts = {usual, exception, usual}},
                               Habit{.by = Habit::By::Outcome, .casts = {usual, usual, exception}}}) {
        Content content = plain_content();
        std::ranges::fill(content.habits, habit);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            gauntlet::Run run(content, RunSetup{.seed = seed});
            run.play({Kind::Go});
            for (int round = 0; round < habit.memory(); ++round)
                EXPECT_EQ(run.view().fight.history[round].throws.machine, Throw::Rock);
        }
    }
}

TEST(GauntletRun, TheFirstRunBringsInThePartsOverThreeFights) {
    const Content content = plain_content({{Stop::Fight}, {Stop::Fight}, {Stop::Fight}, {Stop::Boss}});
    gauntlet::Run run(content, RunSetup{.lessons = true});
    std::vector<std::tuple<bool, std::size_t, int>> seen;
    for (int floor = 0; floor < 3; ++floor) {
        run.play({Kind::Go});
        const Fight& fight = run.view().fight;
        seen.emplace_back(fight.can_call(), fight.track.size(), fight.foe.health);
        knock_out(run);
        run.play({Kind::Skip});
    }
    EXPECT_THAT(seen, testing::ElementsAre(std::tuple(false, 0, 500), std::tuple(true, 3, 800),
                                           std::tuple(true, 3, 1000)));
}

TEST(GauntletRun, ALessonShowsNoStakeAboutSuspicionBeforeTheMeterAndAnEliteBringsNoTricksWithIt) {
    Content content = plain_content({{Stop::Fight}, {Stop::Fight}, {Stop::Elite}, {Stop::Boss}});
    content.enemies[0].rhythm = {{Stake::Spotlight}};
    content.tricks.assign(3, {.effects = {rule_effect(Rule::Toll, 1)}});
    gauntlet::Run run(content, RunSetup{.lessons = true});
    std::vector<std::pair<Stake, bool>> seen;
    for (int floor = 0; floor < 4; ++floor) {
        run.play({Kind::Go});
        seen.emplace_back(run.view().fight.stake(), run.view().fight.tricks.has_value());
        knock_out(run);
        while (run.view().phase == Phase::Offer) run.play({Kind::Skip});
    }
    EXPECT_THAT(seen,
                testing::ElementsAre(std::pair(Stake::Plain, false), std::pair(Stake::Plain, false),
                                     std::pair(Stake::Spotlight, false), std::pair(Stake::Spotlight, true)));
}

TEST(GauntletRun, EveryWonFightPaysCoinsAndACardAndAnEliteARelicToo) {
    Content content = plain_content({{Stop::Fight}, {Stop::Elite}, {Stop::Boss}});
    content.relics = {{.effects = {rule_effect(Rule::Vigour, 9)}}};
    gauntlet::Run run(content, RunSetup{});
    run.play({Kind::Go});
    knock_out(run);
    EXPECT_EQ(std::tuple(run.view().hero.coins, run.view().hero.level, run.view().offer.occasion),
              std::tuple(10, 2, Occasion::LevelUp));
    run.replay(std::vector<Move>{{Kind::Skip}, {Kind::Go}});
    knock_out(run);
    run.replay(std::vector<Move>{{Kind::Pick}, {Kind::Pick}});
    EXPECT_EQ(std::tuple(run.view().hero.relics, run.view().hero.max_health),
              std::tuple(std::vector{0}, 509));
}

TEST(GauntletRun, AVaultsPotIsBankedOrLostOnTheNextDoor) {
    Content content = plain_content({{Stop::Vault}, {Stop::Boss}});
    content.acts[0].doors[2][0].spare = -2;
    for (const int doors : {1, 2, 3}) {
        gauntlet::Run run(content, RunSetup{});
        run.play({Kind::Go});
        EXPECT_FALSE(run.play({Kind::Skip}) || run.play({Kind::Deeper}));
        for (int door = 0; door < doors; ++door) {
            run.play({Kind::Deeper});
            open_door(run);
        }
        run.play({Kind::Skip});
        EXPECT_EQ(run.view().hero.coins, doors == 3 ? 0 : 30);
        EXPECT_EQ(run.view().phase, doors == 2 ? Phase::Offer : Phase::Map);
    }
}

TEST(GauntletRun, AnEventsCaseIsFixedBeforeTheChoiceAndNeverKills) {
    const Content content = plain_content({{Stop::Event}, {Stop::Boss}});
    std::set<int> tells;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        gauntlet::Run run(content, RunSetup{.seed = seed});
        run.play({Kind::Go});
        const int tell = run.view().event.tell;
        tells.insert(tell);
        EXPECT_FALSE(run.play({Kind::Pick, 1}));  // it costs 5
        run.play({Kind::Pick});
        EXPECT_EQ(std::pair(run.view().hero.coins, run.view().hero.health),
                  tell == 1 ? std::pair(7, 500) : std::pair(0, 1));
    }
    EXPECT_EQ(tells.size(), 2U);
}

TEST(GauntletRun, AShopSellsWhatCanBePaidForUntilItIsLeft) {
    Content content = plain_content({{Stop::Shop}, {Stop::Boss}});
    content.gloves[0].coins = 15;
    gauntlet::Run run(content, RunSetup{});
    run.play({Kind::Go});
    EXPECT_TRUE(run.play({Kind::Pick}));
    EXPECT_FALSE(run.play({Kind::Pick}) || run.play({Kind::Reroll}));
    run.play({Kind::Skip});
    EXPECT_EQ(std::pair(run.view().hero.coins, run.view().phase), std::pair(5, Phase::Map));
}

TEST(GauntletRun, TheOraclesLaterFormCountersWhatItExpectsAndSaysSoWhenSure) {
    Content content = plain_content();
    content.habits.push_back({.casts = {{Source::Prophecy, Step::Up}}});
    content.enemies[0].forms.push_back({90, {4}});
    content.enemies[0].damage = 1;
    gauntlet::Run run(content, RunSetup{});
    run.replay(std::vector<Move>{{Kind::Go}, {Kind::SetHealth, 900}});
    for (int round = 0; round < 12; ++round) run.play({Kind::Throw, 0});
    ASSERT_EQ(run.view().fight.prophecy, Throw::Rock);
    run.play({Kind::Throw, index_of(Throw::Scissors)});
    EXPECT_TRUE(run.view().last_turn->blow.baited);
}

TEST(GauntletRun, TuningMarksTheRunCustomAndKeepsToItsLimits) {
    const Content content = plain_content();
    gauntlet::Run run(content, RunSetup{});
    run.play({Kind::Go});
    for (const Move move : std::vector<Move>{{Kind::SetMeter, 1},
                                             {Kind::SetStake, 99},
                                             {Kind::SetStake, 0, 3},
                                             {Kind::AddRelic},
                                             {Kind::SetCoins, -1},
                                             {Kind::AddAffix, 0, 9},
                                             {Kind::SetHealth, 0}})
        EXPECT_FALSE(run.play(move));
    EXPECT_FALSE(run.view().custom);
    EXPECT_TRUE(run.play({Kind::SetDifficulty, 0}) && run.view().custom && run.view().fight.ruled_out);
    EXPECT_EQ(enemy_blow(content, run.view().fight, Stake::Plain), 10);
}

}  // namespace
}  // namespace sg::gauntlet
