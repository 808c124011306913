// Judging, scoring, tuning and the locked throw.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <stdexcept>

#include "core/duel/duel.hpp"
#include "core/ids.hpp"
#include "core/opponents/roster.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

// Plays the throws and returns the machine's.
std::string answers(Duel& duel, std::string_view throws) {
    std::string machine;
    for (const char letter : throws)
        machine += letter_of(duel.play(throw_lettered(letter), {}).throws.machine);
    return machine;
}

TEST(Duel, AllNinePairsAreJudged) {
    std::string results;
    for (const Throw mine : all_throws)
        for (const Throw theirs : all_throws) results += id_of(judge(mine, theirs)).front();
    EXPECT_EQ(results, "dlwwdllwd");
}

TEST(Duel, ThrowsAndFormatsAreReadFromTheirIds) {
    EXPECT_EQ(with_id(all_throws, "scissors"), Throw::Scissors);
    EXPECT_EQ(with_id(all_throws, "lizard"), std::nullopt);
    EXPECT_EQ(parse_format("bo3"), Format::BestOf3);
    EXPECT_EQ(parse_format("bo5"), Format::BestOf5);
    EXPECT_EQ(parse_format("ft10"), Format::FirstTo10);
    EXPECT_EQ(parse_format("endless"), Format::Endless);
    EXPECT_EQ(parse_format("bo7"), std::nullopt);
}

TEST(Duel, ARoundRecordsThrowsScoresNumberAndTime) {
    Duel duel("cycle", Format::BestOf3, 1);
    answers(duel, "s");
    const Timestamp at{std::chrono::seconds(77)};
    EXPECT_EQ(duel.play(Throw::Rock, at),
              (Round{2, {Throw::Rock, Throw::Scissors}, {1, 1}, at, "cycle", 100}));
}

TEST(Duel, EachFormatEndsAtItsNumberOfWins) {
    for (const auto& [format, wins] :
         {std::pair{Format::BestOf3, 2}, {Format::BestOf5, 3}, {Format::FirstTo10, 10}}) {
        EXPECT_EQ((Match{.format = format, .score = {wins - 1, wins - 1}}).winner(), std::nullopt);
        EXPECT_EQ((Match{.format = format, .score = {wins, wins - 1}}).winner(), Side::Player);
        EXPECT_EQ((Match{.format = format, .score = {0, wins}}).winner(), Side::Machine);
    }
    EXPECT_EQ((Match{.format = Format::Endless, .score = {9999, 0}}).winner(), std::nullopt);
}

TEST(Duel, ADrawCountsTowardNoScore) {
    Duel duel("cycle", Format::BestOf3, 1);
    answers(duel, "rsprsp");
    EXPECT_EQ(duel.match().score, Score{});
    EXPECT_EQ(duel.match().rounds, 6);
}

TEST(Duel, AFinishedMatchTakesNoThrow) {
    Duel duel("cycle", Format::BestOf3, 1);
    answers(duel, "pr");
    EXPECT_THROW(answers(duel, "r"), std::logic_error);
}

TEST(Duel, TheMachinesThrowNeverDependsOnTheOneItAnswers) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const std::string id = *rc::gen::elementOf(opponent_ids());
        const auto past = *rc::gen::container<std::string>(rc::gen::element('r', 'p', 's'));
        const auto game = [&](char last) {
            Duel duel(id, Format::Endless, seed);
            duel.set_difficulty(static_cast<int>(seed % 101));
            return answers(duel, past + last);
        };
        return game('r') == game('p') && game('r') == game('s');
    }));
}

TEST(Duel, HistoryLastsAcrossRematchesAndSwitches) {
    Duel duel("cycle", Format::BestOf3, 1);
    answers(duel, "ss");
    duel.start_match(Format::Endless);
    EXPECT_EQ(duel.match().score, Score{});
    EXPECT_EQ(answers(duel, "s"), "p");
    duel.switch_opponent("learning");
    EXPECT_EQ(answers(duel, "s"), "r");
}

TEST(Duel, ASwitchLocksANewThrow) {
    Duel duel("cycle", Format::Endless, 1);
    duel.switch_opponent("learning");
    EXPECT_EQ(answers(duel, "r"), "p");
}

TEST(Duel, DifficultyIsTheShareOfRoundsThatFollowTheStrategy) {
    for (const auto& [difficulty, papers] : {std::pair{0, 1000}, {50, 2000}, {100, 3000}}) {
        Duel duel("learning", Format::Endless, 1);
        duel.set_difficulty(difficulty);
        answers(duel, std::string(3000, 'r'));
        EXPECT_NEAR(duel.match().score.machine, papers, difficulty == 100 ? 0 : 90);
    }
}

TEST(Duel, DifficultyStaysWithinZeroToAHundred) {
    Duel duel("cycle", Format::Endless, 1);
    duel.set_difficulty(-5);
    EXPECT_EQ(duel.match().difficulty, 0);
    duel.set_difficulty(105);
    EXPECT_EQ(duel.match().difficulty, 100);
}

TEST(Duel, AChangeMidMatchMarksItCustomUntilTheNext) {
    Duel duel("cycle", Format::Endless, 1);
    answers(duel, "r");
    duel.set_difficulty(99);
    duel.set_difficulty(100);
    EXPECT_TRUE(duel.match().custom);
    duel.start_match(Format::Endless);
    answers(duel, "r");
    EXPECT_FALSE(duel.match().custom);
    duel.switch_opponent("random");
    EXPECT_TRUE(duel.match().custom);
}

TEST(Duel, ChoosingAnOpponentBeforeOrAfterAMatchIsNotCustom) {
    Duel duel("random", Format::BestOf3, 1);
    duel.switch_opponent("cycle");
    answers(duel, "pr");
    duel.switch_opponent("random");
    EXPECT_FALSE(duel.match().custom);
}

TEST(Duel, AMatchBegunBelowFullDifficultyIsCustom) {
    Duel duel("cycle", Format::BestOf3, 1);
    duel.set_difficulty(50);
    duel.start_match(Format::BestOf3);
    EXPECT_TRUE(duel.match().custom);
}

TEST(Duel, TheOracleTakesOverWithOnlyTheLastThousandRounds) {
    // A round changes the Oracle's odds for ever, if only slightly, so equal odds mean equal memories.
    const auto odds_after = [](char first, int more) {
        Duel duel("cycle", Format::Endless, 1);
        answers(duel, std::string(1, first));
        Rng rng(1, Stream::SimulatedPlayer);
        for (int round = 0; round < more; ++round) duel.play(uniform_throw(rng), {});
        duel.switch_opponent(oracle_id);
        answers(duel, "r");
        return duel.last_reading().value().odds;
    };
    EXPECT_NE(odds_after('r', 999), odds_after('p', 999));
    EXPECT_EQ(odds_after('r', 1000), odds_after('p', 1000));
}

TEST(Duel, AThrowThatDifficultyMadeRandomIsCalledAGuess) {
    for (const int difficulty : {0, 100}) {
        Duel duel(oracle_id, Format::Endless, 1);
        answers(duel, std::string(20, 'r'));
        duel.set_difficulty(difficulty);
        for (int round = 0; round < 10; ++round) {
            answers(duel, "r");
            EXPECT_EQ(duel.last_reading().value().ground == Ground::Guess, difficulty == 0);
        }
    }
}

TEST(Duel, RecallingEarlierRoundsIsNotCustomButForgettingThemIs) {
    Duel duel(oracle_id, Format::Endless, 1);
    answers(duel, "r");
    duel.recall({rock_that('w')});
    EXPECT_FALSE(duel.match().custom);
    duel.forget();
    EXPECT_TRUE(duel.match().custom);
}

}  // namespace
}  // namespace sg
