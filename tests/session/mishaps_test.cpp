// What a player meets when the disk, the save or another copy of the game gets in the way.
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "session/session.hpp"
#include "store/files/atomic_file.hpp"
#include "support/long_history.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

// No file of this process can grow past a few bytes while it lives.
struct FullDisk {
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny{16, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    }
    rlimit before{};
    void (*handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

// Root may write anywhere, so it becomes nobody meanwhile.
struct ReadOnlyFolder {
    explicit ReadOnlyFolder(fs::path path) : folder(std::move(path)) {
        for (const fs::directory_entry& file : fs::directory_iterator(folder))
            fs::permissions(file, fs::perms{0444});
        fs::permissions(folder, fs::perms{0555});
        EXPECT_TRUE(user != 0 || seteuid(65534) == 0);
    }
    ~ReadOnlyFolder() {
        EXPECT_EQ(seteuid(user), 0);
        fs::permissions(folder, fs::perms::owner_all);
    }
    fs::path folder;
    uid_t user = geteuid();
};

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
    int rounds_saved() const { return count_rounds(SaveFile::open_to_read(folder / "save.db").db()); }
    std::string notices() { return told(session->take_notices()); }

    // Too large to be checked on opening.
    void write_large_save() const {
        for (const char* name : {"save.db", "save.db.backup"}) fs::remove(folder / name);
        write_long_history(folder / "save.db", 12);
        ASSERT_GT(fs::file_size(folder / "save.db"), SaveFile::most_bytes_checked_at_once);
    }
    void zero_first_page_of(const std::string& table) const {
        const int page = SaveFile::open_to_read(folder / "save.db")
                             .db()
                             .execAndGet("SELECT rootpage FROM sqlite_schema WHERE name = '" + table + "'");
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
    EXPECT_EQ(notices(), "save_failed disk I/O error");
    EXPECT_TRUE(folder.read("save.db") == before);
    EXPECT_EQ(session->exporter().status().cause, "File too large");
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
    const ReadOnlyFolder read_only(folder.path());
    Notices heard;
    SaveQueue saves(SaveFile::open_or_recover(folder / "save.db", heard), heard);
    Records records(saves);
    Profiles profiles(setup().folders, {}, saves, heard);
    LiveDuel duel(Duel("cycle", Format::Endless, 1, rules), 1, system_time, saves, records);
    records.refresh();
    duel.play(Throw::Rock);
    profiles.create("ANN");
    saves.settle();
    EXPECT_EQ(records.duel().total().rounds(), 4);
    EXPECT_EQ(told(heard),
              "save_failed attempt to write a readonly database; profiles_failed Permission denied");
    EXPECT_TRUE(folder.read("save.db") == before);
}

TEST_F(Mishaps, ANewerSaveIsRefusedAndNotEvenErased) {
    Database((folder / "save.db").string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 999");
    const std::string before = folder.read("save.db") + folder.read("save.db.backup");
    SessionSetup erasing = setup();
    erasing.erase_history = true;
    session.emplace(erasing);
    play(1);
    EXPECT_EQ(notices(), "save_newer; history_not_erased the save is not open for writing");
    session.reset();
    EXPECT_TRUE(folder.read("save.db") + folder.read("save.db.backup") == before);
}

TEST_F(Mishaps, TwoCopiesKeepEachOthersRoundsAndVaults) {
    relaunch();
    Session other(setup());
    for (Session* copy : {&*session, &other}) {
        for (int round = 0; round < 5; ++round) copy->duel().play(Throw::Paper);
        copy->vault().open(VaultKind::Classic);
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

TEST_F(Mishaps, DamageThatOnlyTheBackupsCheckFindsCostsNoRoundOfThisVisit) {
    write_large_save();
    zero_first_page_of("online_rounds");
    Notices heard;
    SaveKeeper keeper(SaveFile::open_or_recover(folder / "save.db", heard));
    for (int round = 0; round < 3; ++round) {
        EXPECT_EQ(keeper.commit([](Database& db) { save_round(db, {}, {}); }), "");
        keeper.tend();
    }
    EXPECT_EQ(told(heard) + told(keeper.take_notices()), "");
    for (; keeper.rest(); keeper.tend()) std::this_thread::yield();
    EXPECT_EQ(told(keeper.take_notices()), "save_restored save.db.damaged-1");
    EXPECT_EQ(rounds_saved(), 12'003);
}

// With a round saved while its first pages are being copied.
void close_in_mid_backup(const fs::path& save, int padding_bytes) {
    Notices heard;
    SaveKeeper keeper(SaveFile::open_or_recover(save, heard));
    keeper.db().exec("CREATE TABLE padding AS SELECT zeroblob(" + std::to_string(padding_bytes) + ")");
    keeper.tend();
    EXPECT_EQ(keeper.commit([](Database& db) { save_round(db, {}, {}); }), "");
    keeper.close();
}

TEST_F(Mishaps, QuittingFinishesABackupUnderWayWithTheLatestRound) {
    close_in_mid_backup(folder / "save.db", 1 << 20);
    EXPECT_EQ(count_rounds(SaveFile::open_to_read(folder / "save.db.backup").db()), 4);
}

TEST_F(Mishaps, QuittingAbandonsTheBackupOfAVeryLargeSaveAndTheOlderOneStands) {
    const std::string before = folder.read("save.db.backup");
    close_in_mid_backup(folder / "save.db", SaveKeeper::most_bytes_backed_up_on_closing);
    EXPECT_TRUE(folder.read("save.db.backup") == before);
    EXPECT_EQ(rounds_saved(), 4);
    for (const fs::directory_entry& file : fs::directory_iterator(folder.path()))
        EXPECT_NE(file.path().extension(), ".new");
}

TEST_F(Mishaps, ALongVaultHistoryIsCountedInFullWithoutBeingHeld) {
    write_large_save();
    relaunch();
    session->vault().open(VaultKind::Classic);
    session->vault().give_up();
    session->settle();
    EXPECT_EQ(session->vault().finished().size(), 31U);
    EXPECT_EQ(session->vault().stats().games, 241);
    EXPECT_EQ(session->vault().stats(StatsGroup::WithHints).wins, 240);
    EXPECT_DOUBLE_EQ(session->vault().stats().mean_attempts, 2);
    EXPECT_EQ(session->online().tally().draws, 1200);
}

TEST_F(Mishaps, OldDraftsAreClearedButNotAnotherCopysOrThePlayersFiles) {
    const std::array old{"save.db.backup.12.new", "save.db.34.new-journal", "save.db.new", "notes.5.new"};
    for (const char* name : old) {
        folder.write(name, "half");
        fs::last_write_time(folder / name, fs::file_time_type::clock::now() - 2 * draft_lifetime);
    }
    folder.write("save.db.backup.56.new", "half");
    relaunch();
    for (const char* name : {old[0], old[1]}) EXPECT_FALSE(fs::exists(folder / name)) << name;
    for (const char* name : {old[2], old[3], "save.db.backup.56.new"})
        EXPECT_TRUE(fs::exists(folder / name)) << name;
}

TEST_F(Mishaps, WhatCannotBeResumedIsReportedAtOneLaunchOnly) {
    Database((folder / "save.db").string(), SQLite::OPEN_READWRITE).exec(R"sql(
        INSERT INTO gauntlet_runs VALUES (1, 7, 'fresh', 1, 0, 0, 1, 'go');
        INSERT INTO tournaments VALUES (1, 7, 1, 'not rules', '', ''))sql");
    relaunch();
    EXPECT_EQ(session->take_notices().size(), 2U);
    relaunch();
    EXPECT_EQ(notices(), "");
}

}  // namespace
}  // namespace sg
