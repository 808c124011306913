// The save's invariant: whatever happens to one of its files, no change is lost.
#include <gtest/gtest.h>

#include "core/rng.hpp"
#include "store/duel/duel_table.hpp"
#include "store/save/save.hpp"
#include "store/save/sql.hpp"
#include "support/bad_disks.hpp"
#include "support/effort.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

// A save of three rounds.
struct SaveFolder {
    SaveFolder() {
        relaunch();
        play(3);
    }
    void relaunch() { save.emplace(path, ++visits, false); }
    // Each round gets the next number, so that one saved twice would show.
    void play(int rounds) { play(*save, rounds); }
    void play(Save& in, int rounds) {
        for (; rounds > 0; --rounds)
            in.write([number = ++played](Database& db) { save_round(db, {}, {.number = number}); });
    }
    int rounds_shown() {
        int rounds = 0;
        save->read([&](Database& db) { rounds = count_rounds(db); });
        return rounds;
    }
    static int rounds_in(const fs::path& file) {
        Database db(file.string());
        const int rounds = db.execAndGet("SELECT count(DISTINCT number) FROM duel_rounds");
        return rounds == count_rounds(db) ? rounds : -1;
    }
    std::pair<int, int> rounds_on_disk() const { return {rounds_in(path), rounds_in(backup)}; }
    std::string notices() { return told(save->take_notices()); }
    // As sync tools do it.
    void rename_over(const fs::path& file, const std::string& bytes) const {
        folder.write("incoming", bytes);
        fs::rename(folder / "incoming", file);
    }

    ScratchFolder folder;
    fs::path path = folder / "save.db";
    fs::path backup = backup_of(path);
    std::int64_t visits = 0;
    int played = 0;
    std::optional<Save> save;
};

struct Saves : SaveFolder, testing::Test {};

TEST_F(Saves, BothFilesHoldEveryChangeAndAnIdleLaunchWritesNeither) {
    EXPECT_EQ(rounds_on_disk(), std::pair(3, 3));
    const auto times = [&] { return std::pair(fs::last_write_time(path), fs::last_write_time(backup)); };
    for (const fs::path& file : {path, backup}) fs::last_write_time(file, {});
    const auto before = times();
    relaunch();
    save->synchronise();
    EXPECT_TRUE(times() == before);
    EXPECT_EQ(notices(), "");
}

TEST_F(Saves, AWriteAddsToTheBackupAndDoesNotCopyIt) {
    fs::create_hard_link(backup, folder / "same file");
    relaunch();
    play(2);
    EXPECT_EQ(rounds_in(folder / "same file"), 5);
}

TEST_F(Saves, ACommitIsFlushedWithItsFolder) {
    std::vector<int> modes;
    save->write([&](Database& db) { modes.push_back(db.execAndGet("PRAGMA synchronous")); });
    constexpr int extra = 3;
    EXPECT_EQ(modes, (std::vector{extra, extra}));
}

TEST_F(Saves, EachDamagedSaveIsKeptAndNoRoundIsLost) {
    const std::string whole = folder.read("save.db");
    int number = 0;
    for (const std::string& bytes :
         std::vector<std::string>{"", "not a save", whole.substr(0, 100), whole.substr(0, whole.size() / 2),
                                  whole.substr(0, whole.size() - 1), std::string(whole.size(), '\0'),
                                  whole.substr(0, 4096) + std::string(whole.size() - 4096, '\0')}) {
        folder.write("save.db", bytes);
        const std::string kept = "save.db.damaged-" + std::to_string(++number);
        relaunch();
        EXPECT_EQ(rounds_on_disk(), std::pair(3, 3)) << kept;
        EXPECT_EQ(notices(), "save_restored " + kept);
        EXPECT_TRUE(folder.read(kept) == bytes) << kept;
    }
}

TEST_F(Saves, WithNoGoodBackupBothFilesAreKeptAndANewSaveBegins) {
    folder.write("save.db", "bad");
    folder.write("save.db.backup", "worse");
    relaunch();
    EXPECT_EQ(rounds_on_disk(), std::pair(0, 0));
    EXPECT_EQ(notices(), "save_restarted save.db.damaged-1");
    EXPECT_EQ(folder.read("save.db.backup.damaged-1"), "worse");
}

TEST_F(Saves, DeletingTheWholeFolderDuringPlayLosesNoEarlierVisit) {
    relaunch();
    play(1);
    fs::remove_all(folder.path());
    play(1);
    EXPECT_EQ(rounds_on_disk(), std::pair(5, 5));
    EXPECT_EQ(notices(), "save_missing");
}

TEST_F(Saves, OlderCopiesOfBothFilesLoseNoLaterVisit) {
    const std::string old = folder.read("save.db");
    relaunch();
    play(2);
    relaunch();
    for (const fs::path& file : {path, backup}) rename_over(file, old);
    play(1);
    EXPECT_EQ(rounds_on_disk(), std::pair(6, 6));
    EXPECT_EQ(notices(), "save_replaced; save_behind");
}

TEST_F(Saves, AnotherPlayersSaveIsUsedAndTheBackupIsKept) {
    SaveFolder other;
    other.play(2);
    rename_over(path, other.folder.read("save.db"));
    relaunch();
    EXPECT_EQ(rounds_on_disk(), std::pair(5, 5));
    EXPECT_EQ(notices(), "backup_kept save.db.backup.replaced-1");
    EXPECT_EQ(rounds_in(folder / "save.db.backup.replaced-1"), 3);
}

TEST_F(Saves, RoundsThatAnotherProgramAddsReachTheBackup) {
    Database editor(path.string(), SQLite::OPEN_READWRITE);
    save_round(editor, {}, {.number = 99});
    relaunch();
    EXPECT_EQ(rounds_on_disk(), std::pair(4, 4));
    EXPECT_EQ(notices(), "");
}

TEST_F(Saves, AJournalLeftByAKillIsNotRolledIntoTheRestoredSave) {
    {
        Database killed(path.string(), SQLite::OPEN_READWRITE);
        killed.exec("PRAGMA synchronous = OFF; BEGIN; DELETE FROM duel_rounds");
        fs::copy_file(folder / "save.db-journal", folder / "journal");
    }
    play(2);
    save.reset();
    fs::remove(path);
    fs::rename(folder / "journal", folder / "save.db-journal");
    relaunch();
    EXPECT_EQ(rounds_on_disk(), std::pair(5, 5));
    EXPECT_EQ(Database(path.string()).execAndGet("PRAGMA integrity_check").getString(), "ok");
}

TEST_F(Saves, WhileAViewerReadsTheBackupTakesTheMovesAndEvenAKillLosesNone) {
    {
        Database viewer(path.string());
        viewer.exec("BEGIN; SELECT count(*) FROM duel_rounds");
        play(2);
        EXPECT_EQ(save->trouble(), (SaveTrouble{{Cause::Busy}, true}));
        EXPECT_EQ(rounds_shown(), 5);
        EXPECT_EQ(count_rounds(*open_to_read(path)), 5);
    }
    relaunch();
    EXPECT_EQ(rounds_on_disk(), std::pair(5, 5));
    EXPECT_EQ(notices(), "save_behind");
}

TEST_F(Saves, AReadOnlySaveIsLeftAloneAndCatchesUpLater) {
    const std::string before = folder.read("save.db");
    {
        const ReadOnly read_only(path);
        relaunch();
        EXPECT_EQ(save->trouble(), (SaveTrouble{{Cause::ReadOnly}, true}));
        play(2);
        relaunch();
        EXPECT_EQ(rounds_shown(), 5);
    }
    EXPECT_TRUE(folder.read("save.db") == before);
    relaunch();
    EXPECT_EQ(rounds_on_disk(), std::pair(5, 5));
}

TEST_F(Saves, ALinkToAnUnmountedDriveStaysAndTheDriveCatchesUp) {
    fs::create_directory(folder / "drive");
    fs::rename(path, folder / "drive/save.db");
    fs::create_symlink(folder / "drive/save.db", path);
    fs::rename(folder / "drive", folder / "unmounted");
    relaunch();
    play(2);
    EXPECT_EQ(save->trouble(), (SaveTrouble{{Cause::BrokenLink}, true}));
    EXPECT_FALSE(fs::exists(folder / "drive"));

    fs::rename(folder / "unmounted", folder / "drive");
    relaunch();
    EXPECT_TRUE(fs::is_symlink(path));
    EXPECT_EQ(rounds_in(folder / "drive/save.db"), 5);
}

TEST_F(Saves, ANewerVersionsSaveIsLeftUntouched) {
    Database(path.string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 999");
    const std::string before = folder.read("save.db") + folder.read("save.db.backup");
    relaunch();
    EXPECT_THROW(save->erase(), FailureError);
    play(1);
    EXPECT_EQ(save->trouble(), (SaveTrouble{{Cause::NewerVersion}, false}));
    EXPECT_EQ(rounds_shown(), 1);
    EXPECT_TRUE(folder.read("save.db") + folder.read("save.db.backup") == before);
}

TEST_F(Saves, AFolderThatCannotBeMadeStillLetsPlayGoOn) {
    path = folder / "save.db/inside/save.db";
    relaunch();
    play(2);
    EXPECT_EQ(rounds_shown(), 2);
    EXPECT_EQ(save->trouble(), (SaveTrouble{{Cause::NotFound}, false}));
}

TEST_F(Saves, AnErasedHistoryStaysErasedButACopyOfItCanBePutBack) {
    const std::string copy = folder.read("save.db");
    Save(path, 100).erase();
    play(1);
    EXPECT_EQ(rounds_on_disk(), std::pair(1, 1));
    rename_over(path, copy);
    relaunch();
    EXPECT_EQ(rounds_in(path), 3);
}

// Between two writes, anything may happen to one file, and in play both may be deleted or replaced.
TEST_F(Saves, NoMishapLosesOrRepeatsARound) {
    Rng rng(static_cast<std::uint64_t>(number_from_environment("SG_SEED", 1)), Stream::SimulatedPlayer);
    std::vector<std::string> copies{folder.read("save.db")};
    for (int step = 0; step < 60; ++step) {
        const fs::path& file = rng.below(2) == 0 ? path : backup;
        const std::string old = copies[rng.below(static_cast<int>(copies.size()))];
        const int mishap = rng.below(7);
        if (mishap == 0) fs::remove(file);
        if (mishap == 1) fs::resize_file(file, rng.below(static_cast<int>(fs::file_size(file))));
        if (mishap == 2) rename_over(file, old);
        if (mishap == 3) folder.write(file.string(), old);
        if (mishap == 4) folder.write(file.string(), std::string(old.size(), '\0'));
        if (mishap < 5 && rng.below(2) == 0) relaunch();
        if (mishap == 5) fs::remove_all(folder.path());
        if (mishap == 6)
            for (const fs::path& each : {path, backup}) rename_over(each, old);

        play(1);
        ASSERT_EQ(rounds_on_disk(), std::pair(played, played)) << "step " << step << ", mishap " << mishap;
        copies.push_back(folder.read("save.db"));
    }
}

}  // namespace
}  // namespace sg
