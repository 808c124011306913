// Totals, rates, streaks and the best throw.
#include <gtest/gtest.h>

#include "core/duel/duel_stats.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

DuelStats stats_after(std::string_view results) {
    DuelStats stats;
    for (const char result : results) stats.add({.throws = rock_that(result)});
    return stats;
}

TEST(DuelStats, WinRateIsWinsOverAllRoundsToTheNearestPercent) {
    EXPECT_EQ(Tally{}.win_percent(), 0);
    EXPECT_EQ(Tally{}.win_rate(), 0);
    EXPECT_EQ((Tally{1, 1, 1}).win_percent(), 33);
    EXPECT_EQ((Tally{2, 0, 1}).win_percent(), 67);
    EXPECT_EQ((Tally{1, 7, 0}).win_percent(), 13);
    EXPECT_EQ((Tally{1, 1, 2}).win_rate(), 0.25);
}

TEST(DuelStats, ALossResetsTheStreakAndADrawDoesNot) {
    EXPECT_EQ(stats_after("wdw").streak, 2);
    EXPECT_EQ(stats_after("wwwlw").streak, 1);
    EXPECT_EQ(stats_after("wwwlw").best_streak, 3);
}

TEST(DuelStats, EachThrowHasItsOwnTally) {
    DuelStats stats = stats_after("wwld");
    stats.add({.throws = {Throw::Paper, Throw::Scissors}});
    EXPECT_EQ(stats.of(Throw::Rock), (Tally{2, 1, 1}));
    EXPECT_EQ(stats.of(Throw::Paper), (Tally{0, 1, 0}));
    EXPECT_EQ(stats.total(), (Tally{2, 2, 1}));
}

TEST(DuelStats, TheBestThrowHasTheHighestRateOfThoseUsedThreeTimes) {
    EXPECT_EQ(stats_after("ww").best_throw(), std::nullopt);
    EXPECT_EQ(stats_after("lll").best_throw(), Throw::Rock);
    EXPECT_EQ((DuelStats{{{{2, 0, 0}, {5, 5, 0}, {2, 1, 0}}}}).best_throw(), Throw::Scissors);
    EXPECT_EQ((DuelStats{{{{2, 2, 0}, {5, 5, 0}, {}}}}).best_throw(), Throw::Paper);
}

TEST(DuelStats, LastPlayedIsTheTimeOfTheLatestRound) {
    DuelStats stats;
    EXPECT_FALSE(stats.last_played);
    stats.add({.at = Timestamp(std::chrono::seconds(9))});
    EXPECT_EQ(stats.last_played->time_since_epoch().count(), 9);
}

TEST(DuelStats, TheLeadIsWinsMinusLosses) {
    const std::array rounds{rock_that('w'), rock_that('d'), rock_that('l'), rock_that('l')};
    EXPECT_EQ(running_lead(rounds), (std::vector<float>{0, 1, 1, 0, -1}));
}

}  // namespace
}  // namespace sg
