// Saved rounds, their totals, and the streak table.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "store/duel/duel_table.hpp"
#include "store/duel/streak_table.hpp"
#include "store/save/database.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

struct Tables : testing::Test {
    Tables() { migrate(db); }
    // Rounds come a second apart.
    void play(std::string_view results, const SavedMatch& match = {}, const std::string& opponent = "cycle") {
        for (const char result : results) {
            const int number = static_cast<int>(played.size()) + 1;
            played.push_back({number,
                              rock_that(result),
                              {number, 1},
                              Timestamp(std::chrono::seconds(number)),
                              opponent,
                              80});
            save_round(db, match, played.back());
        }
    }
    std::vector<int> lengths() {
        std::vector<int> all;
        for (const Streak& streak : load_top_streaks(db)) all.push_back(streak.length);
        return all;
    }

    Database db{":memory:", SQLite::OPEN_READWRITE};
    std::vector<Round> played;
};

TEST_F(Tables, HistoryComesBackWholeInPagesNewestFirst) {
    play("wldw");
    EXPECT_EQ(load_rounds(db, 1, 2), (std::vector{played[2], played[1]}));
    EXPECT_EQ(load_rounds(db, 3, 9), std::vector{played[0]});
    EXPECT_TRUE(load_rounds(db, 4, 9).empty());
}

TEST_F(Tables, SavedTotalsMatchTheRounds) {
    play("wwdwllw");
    DuelStats expected;
    for (const Round& round : played) expected.add(round);
    EXPECT_EQ(load_duel_stats(db), expected);
}

TEST_F(Tables, AStreakOutlastsDrawsAndRematchesButNotALossOrANewOpponent) {
    play("wlwdw", {1});
    play("wlww", {2});
    play("wwww", {3}, "random");
    EXPECT_EQ(lengths(), (std::vector{4, 3, 2}));
}

TEST_F(Tables, TheTableHoldsTheTenLongestWithTheEarlierOfEqualsFirst) {
    for (int streak = 0; streak < 11; ++streak) play("wwl");
    play("www");
    EXPECT_EQ(lengths(), (std::vector{3, 2, 2, 2, 2, 2, 2, 2, 2, 2}));
    EXPECT_EQ(load_top_streaks(db)[1].at, played[1].at);
}

TEST_F(Tables, AMatchThatTurnsCustomTakesBackOnlyItsOwnWins) {
    play("ww", {1});
    play("wwlww", {2});
    play("www", {.id = 2, .match = {.custom = true}});
    ASSERT_EQ(lengths(), std::vector{2});
    EXPECT_EQ(load_top_streaks(db)[0].at, played[1].at);
    EXPECT_EQ(load_duel_stats(db).total().wins, 9);
}

TEST_F(Tables, InitialsAreSavedAsTyped) {
    play("ww");
    Streak streak = load_top_streaks(db).at(0);
    streak.initials = "';石";
    streak.id += 100;  // as it may be in a save that has replaced this one
    sign_streak(db, streak);
    EXPECT_EQ(load_top_streaks(db).at(0).initials, "';石");
}

}  // namespace
}  // namespace sg
