// Damaged, missing and newer saves, and the backup.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "store/duel/duel_table.hpp"
#include "store/save/save_file.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

// A save of four rounds, whose backup has three.
struct Saves : testing::Test {
    Saves() {
        SaveFile file = open();
        for (int round = 0; round < 3; ++round) save_round(file.db(), {}, {});
        file.back_up();
        save_round(file.db(), {}, {});
    }
    SaveFile open() {
        notices.clear();
        return SaveFile::open_or_recover(path, notices);
    }
    int rounds_on_opening() { return load_duel_stats(open().db()).total().rounds(); }

    ScratchFolder folder;
    std::filesystem::path path = folder / "save.db";
    Notices notices;
};

TEST_F(Saves, ASoundSaveOpensQuietly) {
    EXPECT_EQ(rounds_on_opening(), 4);
    EXPECT_EQ(told(notices), "");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST_F(Saves, EachDamagedSaveIsKeptAndTheBackupLoads) {
    const std::string whole = folder.read("save.db");
    int number = 0;
    for (const std::string& bytes :
         std::vector<std::string>{"", "not a save", whole.substr(0, 100), whole.substr(0, whole.size() / 2),
                                  whole.substr(0, whole.size() - 1), std::string(whole.size(), '\0'),
                                  whole.substr(0, 4096) + std::string(whole.size() - 4096, '\0')}) {
        folder.write("save.db", bytes);
        const std::string kept = "save.db.damaged-" + std::to_string(++number);
        EXPECT_EQ(rounds_on_opening(), 3) << kept;
        EXPECT_EQ(told(notices), "save_restored " + kept);
        EXPECT_TRUE(folder.read(kept) == bytes) << kept;
    }
}

TEST_F(Saves, WithNoGoodBackupBothFilesAreKeptAndANewSaveBegins) {
    folder.write("save.db", "bad");
    folder.write("save.db.backup", "worse");
    EXPECT_EQ(rounds_on_opening(), 0);
    EXPECT_EQ(told(notices), "save_restarted save.db.damaged-1");
    EXPECT_EQ(folder.read("save.db.backup.damaged-1"), "worse");
}

TEST_F(Saves, AMissingSaveComesBackFromItsBackup) {
    std::filesystem::remove(path);
    EXPECT_EQ(rounds_on_opening(), 3);
    EXPECT_EQ(told(notices), "save_missing");
}

TEST_F(Saves, DamageDuringPlayNeverReachesTheBackup) {
    const std::string backup = folder.read("save.db.backup");
    SaveFile file = open();
    folder.write("save.db", std::string(8192, '\0'));
    file.back_up();
    EXPECT_TRUE(folder.read("save.db.backup") == backup);
}

TEST_F(Saves, ANewerVersionsSaveIsLeftUntouched) {
    open().db().exec("PRAGMA user_version = 999");
    const std::string before = folder.read("save.db");
    SaveFile file = open();
    save_round(file.db(), {}, {});
    file.back_up();
    EXPECT_EQ(told(notices), "save_newer");
    EXPECT_TRUE(folder.read("save.db") == before);
}

TEST_F(Saves, AFolderThatCannotBeMadeStillLetsPlayGoOn) {
    path = folder / "save.db/inside/save.db";
    EXPECT_EQ(rounds_on_opening(), 0);
    EXPECT_EQ(told(notices), "save_unavailable Not a directory");
}

}  // namespace
}  // namespace sg
