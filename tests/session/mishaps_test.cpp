// What a player meets when the disk, the save or another copy of the game gets in the way.
#include <gtest/gtest.h>

#include "session/session.hpp"
#include "store/files/atomic_file.hpp"
#include "support/bad_disks.hpp"
#include "support/long_history.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

struct Mishaps : testing::Test {
    Mishaps() {
        relaunch();
        play(3);
        session.reset();
    }
    SessionSetup setup() const {
        return {.folders = player_folders(folder.path()), .format = Format::Endless};
    }
    void relaunch() { session.emplace(setup()); }
    void play(int rounds) {
        for (; rounds > 0; --rounds) session->duel().play(Throw::Rock);
        session->settle();
    }
    int rounds_shown() { return session->records().duel().total().rounds(); }
    int rounds_saved() const { return count_rounds(*open_to_read(folder / "save.db")); }
    std::string notices() { return told(session->take_notices()); }

    std::ptrdiff_t lines_exported(const char* table) const {
        const fs::path exported = *fs::directory_iterator(folder / "exports");
        return std::ranges::count(folder.read((exported / table).string()), '\n');
    }

    // Too large to be checked on opening.
    void write_large_save() const {
        for (const char* name : {"save.db", "save.db.backup"}) fs::remove(folder / name);
        write_long_history(folder / "save.db", 12);
        ASSERT_GT(fs::file_size(folder / "save.db"), 2U << 20U);
    }
    void zero_first_page_of(const std::string& table) const {
        const int page = open_to_read(folder / "save.db")
                             ->execAndGet("SELECT rootpage FROM sqlite_schema WHERE name = '" + table + "'");
        folder.write("save.db", folder.read("save.db").replace((page - 1) * 4096UL, 4096, 4096, '\0'));
    }

    ScratchFolder folder;
    std::optional<Session> session;
};

TEST_F(Mishaps, OnAFullDiskPlayGoesOnAndTheOldSaveStaysWhole) {
    const std::string before = folder.read("save.db");
    std::optional<FullDisk> full(std::in_place);
    relaunch();
    play(2);
    session->exporter().start();
    session->settle();
    full.reset();
    EXPECT_EQ(rounds_shown(), 5);
    EXPECT_EQ(notices(), "save_failed size_limit");
    EXPECT_TRUE(folder.read("save.db") == before);
    EXPECT_EQ(session->exporter().status().failure.cause, Cause::SizeLimit);
    EXPECT_TRUE(fs::is_empty(folder / "exports"));
    play(1);
    EXPECT_EQ(notices(), "save_caught_up");
    EXPECT_EQ(rounds_saved(), 6);
}

TEST_F(Mishaps, InAReadOnlyFolderTheRecordsShowAndPlayGoesOn) {
    const std::string before = folder.read("save.db");
    relaunch();  // while the assets can still be read
    const SharedRules rules = session->rules();
    session.reset();
    const ReadOnly read_only(folder.path());
    Notices heard;
    SaveQueue saves(Save(folder / "save.db", 1), heard);
    Achievements achievements(saves);
    Records records(saves);
    Profiles profiles(setup().folders, {}, saves, heard);
    Preferences preferences(setup().folders.settings(), saves, heard);
    LiveDuel duel(Duel("cycle", Format::Endless, 1, rules), 1, {saves, achievements, heard, system_time},
                  records, preferences, {});
    records.refresh();
    duel.play(Throw::Rock);
    profiles.create("ANN");
    saves.settle();
    EXPECT_EQ(records.duel().total().rounds(), 4);
    EXPECT_EQ(told(heard), "save_failed read_only; profiles_failed no_access");
    EXPECT_TRUE(folder.read("save.db") == before);
}

TEST_F(Mishaps, ANewerSaveIsNeitherErasedNorExported) {
    Database((folder / "save.db").string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 999");
    const std::string before = folder.read("save.db") + folder.read("save.db.backup");
    SessionSetup erasing = setup();
    erasing.erase_history = true;
    session.emplace(erasing);
    play(1);
    EXPECT_EQ(notices(), "history_not_erased newer_version; save_failed newer_version");
    session->exporter().start();
    session->settle();
    EXPECT_EQ(session->exporter().status().stage, ExportStatus::Stage::Failed);
    EXPECT_FALSE(fs::exists(folder / "exports"));
    session.reset();
    EXPECT_TRUE(folder.read("save.db") + folder.read("save.db.backup") == before);
}

TEST_F(Mishaps, TwoCopiesKeepEachOthersRoundsAndVaults) {
    relaunch();
    Session other(setup());
    for (Session* copy : {&*session, &other}) {
        for (int round = 0; round < 5; ++round) copy->duel().play(Throw::Paper);
        copy->vault().open(classic_vault);
        copy->vault().give_up();
    }
    other.settle();
    relaunch();
    EXPECT_EQ(rounds_shown(), 13);
    EXPECT_EQ(session->vault().stats().games, 2);
    EXPECT_EQ(told(other.take_notices()) + notices(), "");
}

TEST_F(Mishaps, ALargeSaveThatIsCutOrZeroedIsRestoredAtStart) {
    write_large_save();
    const std::string whole = folder.read("save.db");
    int number = 0;
    for (const std::string& bytes : {whole.substr(0, whole.size() - 1), whole.substr(0, whole.size() - 4096),
                                     whole.substr(0, 4096) + std::string(whole.size() - 4096, '\0')}) {
        folder.write("save.db", bytes);
        relaunch();
        EXPECT_EQ(notices(), "save_restored save.db.damaged-" + std::to_string(++number));
        EXPECT_EQ(rounds_shown(), 12'000);
        session.reset();
    }
}

TEST_F(Mishaps, DamageThatAThrowRunsIntoCostsNoRound) {
    write_large_save();
    zero_first_page_of("duel_matches");
    relaunch();
    play(2);
    EXPECT_EQ(notices(), "save_restored save.db.damaged-1");
    EXPECT_EQ(rounds_saved(), 12'002);
}

TEST_F(Mishaps, DamageThatAnExportRunsIntoCostsNoRow) {
    write_large_save();
    zero_first_page_of("online_rounds");
    relaunch();
    session->exporter().start();
    session->settle();
    EXPECT_EQ(notices(), "save_restored save.db.damaged-1");
    EXPECT_EQ(lines_exported("online_rounds.csv"), 1201);
}

TEST_F(Mishaps, ShortVisitsToALargeSaveSurviveLaterDamageWithoutCopyingIt) {
    write_large_save();
    Database((folder / "save.db").string(), SQLite::OPEN_READWRITE)
        .exec("CREATE TABLE padding AS SELECT zeroblob(33 << 20)");
    fs::create_hard_link(folder / "save.db.backup", folder / "same file");
    for (int visit = 0; visit < 3; ++visit) {
        relaunch();
        play(10);
    }
    session.reset();
    EXPECT_TRUE(fs::equivalent(folder / "save.db.backup", folder / "same file"));
    fs::resize_file(folder / "save.db", 8192);
    relaunch();
    EXPECT_EQ(rounds_shown(), 12'030);
}

TEST_F(Mishaps, AnExportThatWasBegunIsFinishedBeforeAnErase) {
    write_large_save();
    relaunch();
    session->exporter().start();
    SessionSetup erasing = setup();
    erasing.erase_history = true;
    session.emplace(erasing);
    EXPECT_EQ(rounds_saved(), 0);
    EXPECT_EQ(lines_exported("duel_rounds.csv"), 12'001);
}

TEST_F(Mishaps, OnlyTheOwnerCanReadWhatTheGameWritesOrFinds) {
    const Folders folders{folder / "data/second-guess", folder / "config/second-guess"};
    const auto open_to_others = [&] {
        std::string names;
        for (const fs::path& top : {folder / "data", folder / "config"})
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(top))
                if ((entry.status().permissions() & fs::perms{0077}) != fs::perms::none)
                    names += entry.path().string() + ' ';
        return names;
    };
    session.emplace(SessionSetup{.folders = folders});
    play(1);
    session->preferences().change({.music_volume = 5});
    session->profiles().create("ANN");
    session->exporter().start();
    session.reset();
    EXPECT_TRUE(fs::exists(folders.settings()) && fs::exists(folders.profiles() / "1/name") &&
                !fs::is_empty(folders.exports()));
    EXPECT_EQ(open_to_others(), "");

    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path()))
        fs::permissions(entry, fs::perms{0044}, fs::perm_options::add);
    session.emplace(SessionSetup{.folders = folders});
    EXPECT_EQ(open_to_others(), "");
}

TEST_F(Mishaps, ALongVaultHistoryIsCountedInFullWithoutBeingHeld) {
    write_large_save();
    relaunch();
    session->vault().open(classic_vault);
    session->vault().give_up();
    session->settle();
    EXPECT_EQ(session->vault().finished().size(), 31U);
    EXPECT_EQ(session->vault().stats().games, 241);
    EXPECT_EQ(session->vault().stats(StatsGroup::WithHints).wins, 240);
    EXPECT_DOUBLE_EQ(session->vault().stats().mean_attempts, 2);
    EXPECT_EQ(session->online().tally().draws, 1200);
}

TEST_F(Mishaps, OldTemporaryFilesAreClearedButNotAnotherCopysOrThePlayersFiles) {
    const std::array old{"save.db.backup.12.new", "save.db.34.new-journal", "save.db.new", "notes.5.new"};
    for (const char* name : old) {
        folder.write(name, "half");
        fs::last_write_time(folder / name, fs::file_time_type::clock::now() - 2 * temporary_file_lifetime);
    }
    folder.write("save.db.backup.56.new", "half");
    relaunch();
    for (const char* name : {old[0], old[1]}) EXPECT_FALSE(fs::exists(folder / name)) << name;
    for (const char* name : {old[2], old[3], "save.db.backup.56.new"})
        EXPECT_TRUE(fs::exists(folder / name)) << name;
}

TEST_F(Mishaps, WhatCannotBeResumedIsReportedAtOneLaunchOnly) {
    Database((folder / "save.db").string(), SQLite::OPEN_READWRITE).exec(R"sql(
        INSERT INTO gauntlet_saves VALUES (1, 7, 2, 0, 'not a snapshot', 'go', 1, 0);
        INSERT INTO tournaments VALUES (1, 7, 1, 'not rules', '', '', 0))sql");
    relaunch();
    EXPECT_EQ(session->take_notices().size(), 2U);
    relaunch();
    EXPECT_EQ(notices(), "");
}

}  // namespace
}  // namespace sg
