// Where saves and settings go.
#include <gtest/gtest.h>

#include "store/files/folders.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

TEST(Folders, OnlyAnAbsoluteXdgFolderReplacesTheOneUnderHome) {
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    EXPECT_EQ(player_folders({}).save(), "/data/second-guess/save.db");
    EXPECT_EQ(player_folders({}).settings(), "/home/ann/.config/second-guess/settings.toml");
    setenv("HOME", "", 1);
    EXPECT_THROW(player_folders({}), std::runtime_error);
}

TEST(Folders, ADataDirHoldsBothAndMustNotBeAFile) {
    const ScratchFolder folder;
    EXPECT_EQ(player_folders(folder.path()).save(), folder / "save.db");
    EXPECT_EQ(player_folders(folder.path()).settings(), folder / "settings.toml");
    folder.write("file", "");
    EXPECT_THROW(player_folders(folder / "file"), std::runtime_error);
}

}  // namespace
}  // namespace sg
