// Gauntlet's rows in the save, and saves from before it had any.
#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>
#include <sqlite3.h>

#include "store/duel/duel_table.hpp"
#include "store/gauntlet/gauntlet_table.hpp"
#include "store/gauntlet/snapshot.hpp"
#include "store/save/database.hpp"
#include "store/save/save.hpp"
#include "store/vault/vault_table.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg::gauntlet {
namespace {

struct RunRows : testing::Test {
    // Saves the run as one that has just made the last of `moves`.
    void save(std::int64_t id, const std::string& moves) {
        const auto length = static_cast<int>(std::ranges::count(moves, '\n'));
        const std::string before = length < 2 ? "" : moves.substr(0, moves.rfind('\n', moves.size() - 2) + 1);
        save_run(db, {.id = id, .moves = moves, .length = length, .trail = hash_text(moves)},
                 hash_text(before), {});
    }
    void finish(const RunResult& result) { save_run(db, {result.id}, 0, {.result = result}); }
    // "ID:MOVES" for each row, with a comma for a line's end.
    std::string lines() {
        std::string text;
        for (const SavedRun& run : load_runs(db)) text += std::to_string(run.id) + ":" + run.moves + " ";
        std::ranges::replace(text, '\n', ',');
        return text;
    }

    ScratchFolder folder;
    SharedDatabase file = copy_to_memory();
    Database& db = *file;
};

TEST_F(RunRows, ARunComesBackAsItWasSaved) {
    const SavedRun run{-22'000, 7, -5, "石", "go\n", 40, -9};
    save_run(db, run, 0, {});
    EXPECT_EQ(load_runs(db), std::vector{run});
}

TEST_F(RunRows, OnlyAnEarlierStateOfTheSameLineIsReplaced) {
    for (const char* moves : {"", "go\n", "go\nthrow\n", "go\nthrow\n"}) save(1, moves);
    EXPECT_EQ(lines(), "1:go,throw, ");
    save(1, "go\nthrow 1\n");
    save(1, "go\n");
    EXPECT_EQ(lines(), "1:go,throw 1, 1:go,throw, 1:go, ");
    save(2, "go\nthrow\nskip\n");
    for (const char* moves : {"go\nthrow\n", "go\nthrow\nskip\n"}) save(1, moves);
    EXPECT_EQ(lines(), "1:go,throw,skip, 1:go,throw 1, 2:go,throw,skip, ");
}

TEST_F(RunRows, FindsAddUpAndAFeatKeepsTheRunThatFirstEarnedIt) {
    Progress in_memory;
    for (const Gains& gains : {Gains{1, "crab", {1, 0, {"prey"}}, {"lens"}, {}, {"first"}},
                               Gains{2, "crab", {1, 1, {"tango"}}, {"lens"}, {"doors"}, {"first"}}}) {
        save_run(db, {gains.run}, 0, gains);
        add_gains(in_memory, gains);
    }
    EXPECT_EQ(in_memory, (Progress{.fights_won = 1,
                                   .bestiary = {{"crab", {2, 1, {"prey", "tango"}}}},
                                   .relics = {"lens"},
                                   .events = {"doors"},
                                   .feats = {{"first", 1}}}));
    EXPECT_EQ(load_progress(db), in_memory);
}

TEST_F(RunRows, TheFirstResultStandsAndItsRunIsNotSavedAgain) {
    save(1, "go\n");
    save(1, "go 1\n");
    const RunResult first{.id = 1, .score = 5};
    finish(first);
    finish({.id = 1, .won = true, .score = 9});
    save(1, "go\nthrow\n");
    EXPECT_EQ(lines(), "");
    EXPECT_EQ(load_progress(db),
              (Progress{.runs = 1, .ranked_runs = 1, .high_scores = {first}, .history = {first}}));
}

TEST_F(RunRows, TheTableHoldsTheBestTenAndOfEqualsTheEarlierAsItDoesInMemory) {
    Progress in_memory;
    for (int id = 13; id > 0; --id) {
        const RunResult result{.id = id, .custom = id == 7, .score = id % 4};
        finish(result);
        add_gains(in_memory, {.result = result});
    }
    std::vector<std::int64_t> ids;
    std::ranges::transform(in_memory.high_scores, std::back_inserter(ids), &RunResult::id);
    EXPECT_EQ(ids, (std::vector<std::int64_t>{11, 3, 10, 6, 2, 13, 9, 5, 1, 12}));
    EXPECT_EQ(load_progress(db), in_memory);
}

TEST_F(RunRows, ReadingProgressDoesNoMoreWorkAsResultsPileUp) {
    const auto steps_with = [this](int results) {
        db.exec("WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT " +
                std::to_string(results) +
                ") REPLACE INTO gauntlet_results SELECT id, id, 'fresh', 0, 0, 0, 0, 0, id % 2, 0, 0, id, "
                "'', '', '', '', '', '' "
                "FROM n");
        int steps = 0;
        const auto count = [](void* total) {
            *static_cast<int*>(total) += 1;
            return 0;
        };
        sqlite3_progress_handler(db.getHandle(), 1, count, &steps);
        EXPECT_EQ(load_progress(db).high_scores.at(0).score, results);
        sqlite3_progress_handler(db.getHandle(), 0, nullptr, nullptr);
        return steps;
    };
    const int few = steps_with(400);
    EXPECT_EQ(steps_with(4000), few);
}

// As the first release wrote it: a Duel round, a Vault game, and no Gauntlet.
struct FirstVersionSave : testing::Test {
    FirstVersionSave() {
        Database db(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        migrate(db, 1);
        db.exec("INSERT INTO duel_throws VALUES ('rock', 0, 0, 1)");
        db.exec(R"sql(
            INSERT INTO vault_games VALUES (1, 8, 0, 0, 42, 0, 0, 'classic', 'medium', 1, 100, 7, 1, 1, 0, 0, 0, 0,
                                            0, 0, 0, 0, 0, 0, 'none', 0.5))sql");
    }
    static void expect_whole(Database& db) {
        EXPECT_EQ(schema_version_of(db), current_schema_version());
        EXPECT_EQ(load_duel_stats(db).total().rounds(), 1);
        EXPECT_EQ(load_vault_games(db).at(0).secret, 42);
        EXPECT_EQ(load_vault_games(db).at(0).terms.difficulty, full_difficulty);
        EXPECT_EQ(load_progress(db), Progress{});
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "save.db";
};

TEST_F(FirstVersionSave, OpensWhole) {
    Save save(path, 1);
    save.read(expect_whole);
    EXPECT_EQ(told(save.take_notices()), "");
}

TEST_F(FirstVersionSave, IsReadForAReportWithoutBeingChanged) {
    const std::string before = folder.read("save.db");
    expect_whole(*open_to_read(path));
    EXPECT_TRUE(folder.read("save.db") == before);
}

TEST_F(FirstVersionSave, StillShowsItsRecordsWhenItCannotBeWritten) {
    // No journal can be made, as in a read-only folder. Permissions would not bind root.
    std::filesystem::create_symlink(folder / "missing/journal", folder / "save.db-journal");
    const std::string before = folder.read("save.db");
    Save save(path, 1);
    save.read(expect_whole);
    EXPECT_EQ(save.trouble(), (SaveTrouble{{Cause::NoAccess}, false}));
    EXPECT_TRUE(folder.read("save.db") == before);
}

}  // namespace
}  // namespace sg::gauntlet
