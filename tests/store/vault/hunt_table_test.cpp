// Set the safe in the save.
#include "store/vault/hunt_table.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>

#include <numeric>

#include "core/vault/hunt/hunter.hpp"

namespace sg {
namespace {

struct HuntRows : testing::Test {
    HuntRows() {
        migrate(db, current_schema_version());
        std::iota(lowest.numbers.begin(), lowest.numbers.end(), 1);
    }

    Database db{":memory:", SQLite::OPEN_READWRITE};
    HuntPlan lowest;
};

TEST_F(HuntRows, OnlyTheRememberedRoundsAreLoadedButAllAreCounted) {
    for (int round = 0; round < 150; ++round)
        save_hunt_round(db, {round % 100 + 1, lowest, {"salt", "hash"}, {2, 1}}, {});
    const SavedHunts saved = load_hunts(db);
    ASSERT_EQ(std::ssize(saved.recent), hunter_memory);
    EXPECT_EQ(saved.recent.back(), (HuntRound{50, lowest, {"salt", "hash"}, {2, 1}}));
    EXPECT_EQ(saved.totals, (HuntTotals{150, 62}));
}

TEST_F(HuntRows, OnlyTheLatestSealedPlanIsKept) {
    EXPECT_EQ(load_hunts(db).next, std::nullopt);
    save_next_hunt(db, {lowest, {"a", "b"}});
    save_next_hunt(db, {lowest, {"c", "d"}});
    EXPECT_EQ(load_hunts(db).next, (SealedPlan{lowest, {"c", "d"}}));
}

TEST_F(HuntRows, ARoundThatBreaksTheRulesIsRefused) {
    for (const std::string damage : {"secret = 101", "plan = '1 2 3'", "held = -1"}) {
        db.exec("DELETE FROM hunt_rounds");
        save_hunt_round(db, {5, lowest, {}, {0, 1}}, {});
        db.exec("UPDATE hunt_rounds SET " + damage);
        EXPECT_THROW(load_hunts(db), SQLite::Exception) << damage;
    }
}

}  // namespace
}  // namespace sg
