#include "core/duel/recap.hpp"

#include <gtest/gtest.h>

#include "support/throws.hpp"

namespace sg {
namespace {

// The player throws rock in every round, with these results.
std::vector<Round> recap_rounds(std::string_view results) {
    std::vector<Round> rounds;
    rounds.reserve(results.size());
    for (const char result : results)
        rounds.push_back({.number = static_cast<int>(rounds.size()) + 1, .throws = rock_that(result)});
    return rounds;
}

using RecapRows = std::vector<std::pair<Moment::Kind, int>>;

RecapRows rows_of_recap(const Recap& recap) {
    RecapRows rows;
    rows.reserve(recap.moments.size());
    for (const Moment& moment : recap.moments) rows.emplace_back(moment.kind, moment.round.number);
    return rows;
}

TEST(Recap, PrefersCallsWithEvidenceAndNeverCountsALuckyGuess) {
    const std::map<int, Reading> readings{{1, {.confidence = 1, .ground = Ground::Guess}},
                                          {2, {.confidence = 0.9, .ground = Ground::Hunch}},
                                          {3, {.confidence = 0.1, .ground = Ground::Habit}},
                                          {4, {.confidence = 0.2, .ground = Ground::People}},
                                          {5, {.expected = Throw::Paper, .ground = Ground::Habit}},
                                          {6, {.confidence = 0.3, .ground = Ground::Habit}},
                                          {7, {.expected = Throw::Paper, .confidence = 1}}};
    using enum Moment::Kind;
    EXPECT_EQ(rows_of_recap(recap_of({}, recap_rounds("llllwlw"), readings, *bare_classic_rules())),
              (RecapRows{{Call, 3}, {Call, 4}, {Fooled, 5}, {Call, 6}}));
}

TEST(Recap, SaysNothingOfTheThoughtsOfARivalThatGivesNoReasons) {
    const Match match{.format = Format::BestOf5, .rounds = 6, .score = {3, 2}};
    const Recap recap = recap_of(match, recap_rounds("wwlldw"), {}, *bare_classic_rules());
    using enum Moment::Kind;
    EXPECT_EQ(rows_of_recap(recap), (RecapRows{{PlayerRun, 2}, {RivalRun, 4}, {Decider, 6}}));
    EXPECT_EQ(recap.hunch, (Pattern{.move = index_of(Throw::Rock), .times = 6, .out_of = 6}));
}

TEST(Recap, OneRoundGivesNoMomentAndNoHunch) {
    const Recap recap = recap_of({}, recap_rounds("w"), {}, *bare_classic_rules());
    EXPECT_TRUE(recap.moments.empty());
    EXPECT_FALSE(recap.hunch.has_value());
}

TEST(Recap, ADrawDoesNotEndARun) {
    const Recap recap = recap_of({}, recap_rounds("wwdwwl"), {}, *bare_classic_rules());
    ASSERT_EQ(recap.moments.size(), 1U);
    EXPECT_EQ(recap.moments[0].run, 4);
}

TEST(Recap, TheWinnersLastRaisedRoundIsAlwaysReplayed) {
    std::vector<Round> rounds = recap_rounds("lllwww");
    rounds[4].stake = raised_stake;
    const Reading call{.ground = Ground::Habit};
    const Reading fooled{.expected = Throw::Paper, .ground = Ground::Habit};
    const Recap recap = recap_of({.score = {6, 3}}, rounds, {{1, call}, {2, call}, {3, call}, {4, fooled}},
                                 *bare_classic_rules());
    ASSERT_EQ(recap.moments.size(), Recap::most_moments);
    EXPECT_EQ(rows_of_recap(recap).back(), std::pair(Moment::Kind::Raise, 5));
}

TEST(Recap, AHunchNeedsThreeExamples) {
    EXPECT_FALSE(recap_of({}, recap_rounds("wl"), {}, *bare_classic_rules()).hunch.has_value());
    EXPECT_TRUE(recap_of({}, recap_rounds("wld"), {}, *bare_classic_rules()).hunch.has_value());
}

TEST(Recap, TheHunchNeverContradictsAReasonOnTheSameScreen) {
    const Reading paper{
        .expected = Throw::Paper, .ground = Ground::Habit, .pattern = {.move = index_of(Throw::Paper)}};
    const Recap recap = recap_of({.rounds = 4}, recap_rounds("wldd"), {{4, paper}}, *bare_classic_rules());
    EXPECT_FALSE(recap.hunch.has_value());
}

}  // namespace
}  // namespace sg
