// How enemies throw, and where they stand: habits, feints, the Oracle, maps and toughening.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <set>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {
namespace {

// Its pet is rock, and its sign always paper.
std::string habit_against(const Habit& habit, std::string_view throws) {
    std::vector<FightRound> rounds;
    std::string answers;
    for (const char letter : throws) {
        const Exchange both{throw_lettered(letter), habitual_throw(habit, rounds, Throw::Rock, Throw::Paper)};
        answers += letter_of(both.machine);
        rounds.push_back({both, both.outcome()});
    }
    return answers;
}

TEST(Habits, EachSourceGivesItsThrowAndThePetStandsInUntilItExists) {
    EXPECT_EQ(habit_against({{{Source::Pet}}}, "sprs"), "rrrr");
    EXPECT_EQ(habit_against({{{Source::Own, Step::Up}}}, "sprs"), "psrp");
    EXPECT_EQ(habit_against({{{Source::Yours}}}, "sprs"), "rspr");
    EXPECT_EQ(habit_against({{{Source::YoursBefore}}}, "sprs"), "rrsp");
    EXPECT_EQ(habit_against({{{Source::Sign, Step::Down}}}, "sp"), "rr");
}

TEST(Habits, CastsLoopOrFollowThePlayersLastOutcome) {
    Habit habit{{{Source::Pet}, {Source::Pet, Step::Up}, {Source::Pet, Step::Down}}};
    EXPECT_EQ(habit_against(habit, "rrrrr"), "rpsrp");
    habit.by_outcome = true;
    EXPECT_EQ(habit_against(habit, "rsprr"), "srpsr");
}

struct Facing : testing::Test {
    const RunView& begin() {
        run.emplace(content, RunSetup{.seed = 3});
        run->play({Move::Kind::Go});
        return run->view();
    }
    RoundReport play(Throw thrown) {
        EXPECT_TRUE(run->play({Move::Kind::Throw, index_of(thrown)}));
        return run->view().last_round.value();
    }
    RoundReport answer_sign(int steps) { return play(shifted(run->view().fight.sign.value(), steps)); }

    Content content = plain_content();
    std::optional<gauntlet::Run> run;
};

TEST_F(Facing, AFeintBreaksTheHabitButNeverEarlyOrTwiceRunning) {
    content.enemies[0].cunning = 100;
    content.balance.honest_rounds = 3;
    const RunView& view = begin();
    std::string feints;
    for (int round = 0; round < 8; ++round) feints += answer_sign(0).feint ? '+' : '-';
    EXPECT_EQ(feints, "---+-+-+");
    for (const FightRound& round : view.fight.rounds)
        EXPECT_EQ(round.throws.machine != round.sign, round.feint);
}

TEST_F(Facing, TheWoundedHabitBeginsAtHalfHealth) {
    content.enemies[0].health = 40;
    content.enemies[0].wounded_habit = Habit{{{Source::Yours}}};
    const RunView& view = begin();
    answer_sign(1);
    const Throw last = answer_sign(1).throws.player;
    EXPECT_EQ(view.fight.sign, std::nullopt);
    EXPECT_EQ(play(Throw::Rock).throws.machine, last);
}

TEST_F(Facing, AHabitIsLearnedOnceByWinsInARow) {
    content.balance.wins_to_learn = 2;
    begin();
    std::string learned;
    for (const int steps : {1, 0, 1, 1, 1, 2, 1, 1}) learned += answer_sign(steps).habit_learned ? '+' : '-';
    EXPECT_EQ(learned, "---+----");
}

TEST_F(Facing, AFeintNeitherCountsTowardLearningNorSetsItBack) {
    content.enemies[0].cunning = 100;
    content.balance.wins_to_learn = 3;
    begin();
    std::string learned;
    for (int round = 0; round < 7; ++round) learned += answer_sign(1).habit_learned ? '+' : '-';
    EXPECT_EQ(learned, "-----+-");
}

TEST_F(Facing, TheOracleHasWatchedTheRunAndNeverFeintsOnAProphecySoItCanBeBaited) {
    content.enemies[0].damage = {};
    content.enemies.push_back({.id = "oracle", .health = 900, .cunning = 100});
    content.acts[0].boss = 1;
    const RunView& view = begin();
    for (int round = 0; round < 30; ++round) play(Throw::Paper);
    run->play({Move::Kind::SetHealth, 1});
    while (view.phase == Phase::Fight) play(Throw::Paper);
    run->play({Move::Kind::Go});
    EXPECT_EQ(view.fight.prophecy, Throw::Paper);
    const RoundReport report = play(Throw::Rock);
    EXPECT_EQ(report.throws.machine, Throw::Scissors);
    EXPECT_TRUE(report.blow.baited && report.habit_learned && !report.feint);
    EXPECT_EQ(run->moves().back().foresight, (Foresight{Throw::Paper, true}));
}

TEST_F(Facing, AReplayFollowsTheOraclesSavedReadingAndNotTodaysModel) {
    content.enemies[0].habit = {};
    for (const Throw expected : all_throws) {
        const RunView& view = begin();
        run->replay(parse_moves("throw 0 0 0 " + std::to_string(index_of(expected) + 1) + " 1\n"));
        EXPECT_EQ(view.last_round->throws.machine, counter_to(expected));
        EXPECT_EQ(view.last_round->blow.baited, expected == Throw::Paper);
    }
}

TEST(Foes, TougheningsAddUpButABossTakesNoFloorAndAnHonestEnemyStaysSo) {
    Content content = plain_content();
    content.balance.floor = {10, 25, 1};
    content.balance.elite = {30, 50, 10};
    content.balance.tiers.push_back({50, 100, 20});
    EXPECT_EQ(foe_at(content, {Stop::Elite}, 2, 1).cunning, 0);
    content.enemies[0].cunning = 5;
    const auto numbers = [&](Stop stop) {
        const Foe foe = foe_at(content, {stop}, 2, 1);
        return std::array{foe.health, foe.damage[0], foe.cunning};
    };
    EXPECT_EQ(numbers(Stop::Fight), (std::array{1530, 10, 27}));
    EXPECT_EQ(numbers(Stop::Elite), (std::array{1800, 12, 37}));
    EXPECT_EQ(numbers(Stop::Boss), (std::array{1350, 8, 25}));
}

TEST(Maps, EveryStopIsReachedAndLeadsOnAndNoPathsCross) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Rng rng(seed, Stream::Map);
        Act act{.floors = std::vector<std::vector<Stop>>(rng.below(Act::most_floors)), .enemies = {0}};
        for (std::vector<Stop>& floor : act.floors) floor.resize(1 + rng.below(Act::most_lanes));
        act.floors.push_back({Stop::Boss});
        const ActMap map = draw_map(act, rng);
        for (std::size_t floor = 0; floor + 1 < map.size(); ++floor) {
            std::vector<int> ends;
            for (const Node& node : map[floor]) {
                RC_ASSERT(!node.next.empty());
                ends.insert(ends.end(), node.next.begin(), node.next.end());
            }
            RC_ASSERT(std::ranges::is_sorted(ends));
            RC_ASSERT(std::set(ends.begin(), ends.end()).size() == act.floors[floor + 1].size());
            RC_ASSERT(ends.back() + 1 == std::ssize(map[floor + 1]));
        }
        RC_ASSERT(map.back()[0].next.empty());
    }));
}

TEST(Maps, NoEnemyComesAgainBeforeAllHaveAppeared) {
    Rng rng(1, Stream::Map);
    const ActMap map = draw_map(
        {{{Stop::Fight, Stop::Elite}, {Stop::Fight, Stop::Fight}, {Stop::Boss}}, {4, 5, 6, 7}, 9}, rng);
    EXPECT_EQ((std::set{map[0][0].enemy, map[0][1].enemy, map[1][0].enemy, map[1][1].enemy}),
              (std::set{4, 5, 6, 7}));
    EXPECT_EQ(map[2][0].enemy, 9);
}

}  // namespace
}  // namespace sg::gauntlet
