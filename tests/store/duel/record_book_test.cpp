// Records are kept apart for each rule set, and a save from before rule sets becomes classic's.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "store/duel/duel_table.hpp"
#include "store/duel/progress_table.hpp"
#include "store/duel/streak_table.hpp"
#include "store/save/database.hpp"
#include "support/sample_rules.hpp"

namespace sg {
namespace {

constexpr int last_version_without_books = 2;

struct Books : testing::Test {
    void play(const RuleSet& rules, std::string_view mine, std::string_view theirs) {
        save_round(db, {.book = book_of(rules)},
                   {.throws = rules.exchange(rules.find(mine).value(), rules.find(theirs).value()),
                    .opponent = "cycle"});
    }

    Database db{":memory:", SQLite::OPEN_READWRITE};
    SharedRules classic = shipped_rules("classic");
    SharedRules well = rules_reading(well_text);
};

TEST_F(Books, TotalsStreaksAndHistoryStayWithTheirSet) {
    migrate(db);
    play(*well, "well", "rock");
    play(*classic, "rock", "paper");
    play(*well, "paper", "well");
    const RecordBook book = book_of(*well);
    EXPECT_EQ(load_duel_stats(db).total(), (Tally{0, 1, 0}));
    EXPECT_EQ(load_duel_stats(db, book).total(), (Tally{2, 0, 0}));
    EXPECT_TRUE(load_top_streaks(db).empty());
    EXPECT_EQ(load_top_streaks(db, book).at(0).length, 2);
    EXPECT_EQ(load_rounds(db, 1, 9, book).at(0).throws, (Exchange{throw_at(3), Throw::Rock, Outcome::Win}));
    EXPECT_EQ(load_remembered(db, 9).size(), 1U);
}

TEST_F(Books, RewordingOrReorderingKeepsThemAndChangingAWinnerDoesNot) {
    migrate(db);
    play(*well, "well", "rock");
    const std::string start = R"(name = "WELL"
        gesture = [{name = "well", beats.scissors = "drowns", beats.rock = "sinks"}, {name = "rock", beats = "scissors"},)";
    const SharedRules reordered = rules_reading(
        start + R"({name = "scissors", beats = "paper"}, {name = "paper", beats = ["well", "rock"]}])");
    const SharedRules changed = rules_reading(
        start + R"({name = "scissors"}, {name = "paper", beats = ["well", "rock", "scissors"]}])");
    EXPECT_EQ(load_duel_stats(db, book_of(*reordered)).of(throw_at(0)).wins, 1);
    EXPECT_EQ(load_duel_stats(db, book_of(*changed)).total().rounds(), 0);
}

TEST_F(Books, AnOlderSavesRecordsBecomeClassics) {
    migrate(db, last_version_without_books);
    db.exec(R"sql(
        INSERT INTO duel_matches VALUES (7, 'bo3', 1, 0);
        INSERT INTO duel_rounds VALUES (1, 7, 1, 10, 'cycle', 100, 'paper', 'rock', 'win', 1, 0, 's', 'h', 1),
                                       (2, 7, 2, 11, 'cycle', 100, 'rock', 'scissors', 'win', 2, 0, 's', 'h', 1);
        INSERT INTO duel_throws VALUES ('paper', 1, 0, 0), ('rock', 1, 0, 0);
        INSERT INTO duel_streaks VALUES (1, 2, 'cycle', 'ABC', 11, 1);
        INSERT INTO duel_ladder VALUES ('cycle', 11);
        UPDATE duel_totals SET streak = 2, best_streak = 2, last_played = 11, forgotten_through = 1)sql");
    migrate(db);
    play(*classic, "scissors", "paper");
    EXPECT_EQ(load_duel_stats(db).total(), (Tally{3, 0, 0}));
    EXPECT_EQ(load_duel_stats(db).best_streak, 3);
    EXPECT_EQ(load_top_streaks(db).at(0).initials, "ABC");
    EXPECT_EQ(load_top_streaks(db).at(0).length, 3);
    EXPECT_EQ(load_rounds(db, 2, 9).at(0).throws.player, Throw::Paper);
    EXPECT_EQ(load_remembered(db, 9).size(), 2U);
    EXPECT_EQ(load_beaten(db), std::vector<std::string>{"cycle"});
    EXPECT_TRUE(load_beaten(db, book_of(*well)).empty());
}

}  // namespace
}  // namespace sg
