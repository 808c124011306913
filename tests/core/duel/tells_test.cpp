#include <gtest/gtest.h>

#include "support/habit_players.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

std::vector<Round> rounds_lettered(std::string_view player, std::string_view machine, int laps = 1,
                                   int match_length = 100) {
    std::vector<Round> rounds;
    rounds.reserve(laps * player.size());
    for (int index = 0; index < laps * std::ssize(player); ++index)
        rounds.push_back({.number = index % match_length + 1,
                          .throws = {throw_lettered(player[index % player.size()]),
                                     throw_lettered(machine[index % machine.size()])}});
    return rounds;
}

TEST(Patterns, CountWhatFollowedTheCueInEachFrame) {
    const std::vector<Exchange> throws = throws_of(rounds_lettered("rprsrp", "pppppp"));  // l d l w l d
    const auto counts = [&](const Cue& cue, Frame frame, int move) {
        const Pattern pattern = count_pattern(throws, cue, frame, move);
        return std::pair{pattern.times, pattern.out_of};
    };
    EXPECT_EQ(counts({}, Frame::Throw, 0), std::pair(3, 6));
    EXPECT_EQ(counts({.outcomes = {Outcome::Loss}}, Frame::Throw, 1), std::pair(2, 3));
    EXPECT_EQ(counts({.steps = {Step::Down}}, Frame::Step, index_of(Step::Up)), std::pair(1, 2));
    EXPECT_EQ(counts({.player = {Throw::Paper, Throw::Rock}, .machine = {Throw::Paper}}, Frame::Reply, 1),
              std::pair(1, 1));
}

TEST(TellsFound, TheChanceOfAHabitIsTheBinomialTail) {
    EXPECT_NEAR(chance_of_at_least(7, 9), 163.0 / 19683, 1e-12);
    EXPECT_NEAR(chance_of_at_least(0, 1000), 1, 1e-9);
    EXPECT_EQ(chance_of_at_least(0, 0), 1);
}

TEST(TellsFound, StepsAndOpeningsAreCountedExactly) {
    const Tells tells = find_tells(rounds_lettered("rprsrp", "pppppp", 1, 3));
    EXPECT_EQ(tells.steps_after, (std::array<std::array<int, 3>, 3>{{{0, 1, 0}, {0, 2, 1}, {0, 0, 1}}}));
    EXPECT_EQ(tells.openings, (std::vector{1, 0, 1}));
    EXPECT_TRUE(tells.habits.empty());
}

TEST(TellsFound, AGlaringHabitIsNamedEarlyAndOnlyOnce) {
    const Tells tells = find_tells(rounds_lettered("rps", "rrpspsr", 10));
    ASSERT_EQ(tells.habits.size(), 1U);
    EXPECT_EQ(tells.habits[0].pattern, (Pattern{{}, Frame::Step, index_of(Step::Up), 29, 29}));
}

TEST(TellsFound, AFavouriteOpeningIsAHabit) {
    Rng rng(1, Stream::SimulatedPlayer);
    std::vector<Round> rounds = simulate_player(rng, 300, {});
    for (Round& round : rounds)
        if (round.number == 1) round.throws = {Throw::Scissors, round.throws.machine};
    const Habit habit = find_tells(rounds).habits.at(0);
    EXPECT_TRUE(habit.opening);
    EXPECT_EQ(habit.pattern, (Pattern{.move = index_of(Throw::Scissors), .times = 15, .out_of = 15}));
}

// A sample, to catch a change; the benchmarks measure both rates on 10,000 players.
TEST(TellsFound, AtMostOneUniformPlayerInTwentyGetsAHabit) {
    Rng rng(1, Stream::SimulatedPlayer);
    int named = 0;
    for (int player = 0; player < 4000; ++player)
        named += find_tells(simulate_player(rng, 150, {})).habits.empty() ? 0 : 1;
    EXPECT_LE(named, 200);
}

TEST(TellsFound, ASixtyPercentHabitIsFoundWithin150RoundsNineTimesInTen) {
    Rng rng(1, Stream::SimulatedPlayer);
    int found = 0;
    for (int player = 0; player < 200; ++player)
        found += is_found(simulate_player(rng, 150, PlantedHabit{}), {}) ? 1 : 0;
    EXPECT_GE(found, 180);
}

}  // namespace
}  // namespace sg
