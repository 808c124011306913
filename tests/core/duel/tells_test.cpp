#include <gtest/gtest.h>

#include "core/duel/drill.hpp"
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
TEST(TellsFound, AtMostOneUniformPlayerInTwentyIsEverToldOfAHabit) {
    Rng rng(1, Stream::SimulatedPlayer);
    int told = 0;
    for (int player = 0; player < 300; ++player) told += first_told(simulate_player(rng, 1000, {})) ? 1 : 0;
    EXPECT_LE(told, 15);
}

TEST(TellsFound, ASixtyPercentStepIsToldByRound80In85PercentOfPlayers) {
    Rng rng(1, Stream::SimulatedPlayer);
    int told = 0;
    for (int player = 0; player < 500; ++player) told += first_told(simulate_stepper(rng, 80, 60)) ? 1 : 0;
    EXPECT_GE(told, 425);
}

TEST(TellsFound, AHunchFillsUntilTheRoundInWhichItIsNamed) {
    const std::vector<Round> rounds = rounds_lettered("rps", "rrpspsr", 3);
    EXPECT_EQ(first_told(rounds), 8);
    double proof = 0;
    for (std::size_t seen = 3; seen < 8; ++seen) {
        const Tells tells = find_tells(std::span(rounds).first(seen));
        EXPECT_TRUE(tells.habits.empty());
        EXPECT_GT(tells.hunches.at(0).proof, proof);
        proof = tells.hunches.at(0).proof;
    }
    EXPECT_EQ(find_tells(std::span(rounds).first(8)).habits.size(), 1U);
}

TEST(TellsFound, OldRoundsAreDropped500AtATimeAndEachRestartNeedsMoreEvidence) {
    const std::vector<Round> rounds = rounds_lettered("r", "rps", 1000);
    const auto after = [&](int dropped) { return find_tells(rounds, *bare_classic_rules(), dropped); };
    EXPECT_EQ(after(0).rounds, 1000);
    EXPECT_EQ(after(1).rounds, 501);
    EXPECT_EQ(after(500).rounds, 1000);
    EXPECT_EQ(after(501).rounds, 501);
    EXPECT_LT(after(500).habits.at(0).proof, after(0).habits.at(0).proof);
    EXPECT_LT(after(1000).habits.at(0).proof, after(500).habits.at(0).proof);
}

TEST(Drills, DealOnlyTheHabitsSituationAndJudgeOnlyAtTheEnd) {
    Rng rng(1, Stream::SimulatedPlayer);
    Drill drill({{{.outcomes = {Outcome::Loss}}, Frame::Step, index_of(Step::Down), 40, 50}, false, 1.0 / 3},
                bare_classic_rules(), rng);
    for (int at = 0; at < Drill::length; ++at) {
        EXPECT_EQ(drill.situation().outcome(), Outcome::Loss);
        EXPECT_FALSE(drill.verdict());
        drill.play(shifted(drill.situation().player, at), rng);
    }
    EXPECT_EQ(drill.times(), 10);
    EXPECT_EQ(drill.verdict(), DrillVerdict::Fading);
}

TEST(Drills, ClaimOnlyWhatThirtyThrowsCanShow) {
    const auto verdict = [](int in_fifty, int in_drill) {
        return judge_drill({{.times = in_fifty, .out_of = 50}, false, 1.0 / 3}, *bare_classic_rules(),
                           in_drill);
    };
    EXPECT_EQ(verdict(30, 18), DrillVerdict::Holds);
    EXPECT_EQ(verdict(30, 12), DrillVerdict::Unclear);
    EXPECT_EQ(verdict(30, 7), DrillVerdict::Fading);
    EXPECT_EQ(verdict(30, 0), DrillVerdict::Avoided);
    EXPECT_EQ(verdict(50, 18), DrillVerdict::Weaker);
    EXPECT_EQ(verdict(50, 30), DrillVerdict::Holds);
}

}  // namespace
}  // namespace sg
