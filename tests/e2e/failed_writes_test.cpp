// No failed write ends the game.
#include <gtest/gtest.h>

#include "e2e/child.hpp"

namespace sg {
namespace {

// Plays a round and closes the window. The shell runs `prepare` first, with $1 as a scratch folder.
Ending play_after(const std::string& prepare) {
    const ScratchFolder folder;
    // The signals are reset, in case the test's own parent ignores them.
    const std::string game =
        "exec env --default-signal LD_PRELOAD=./input_feeder.so ./second-guess "
        "--trace --windowed --mode duel --data-dir \"$1/data\"";
    Child shell("/bin/sh", {"-ec", prepare + "; " + game, "sh", folder.path()});
    for (const char* line : {"key 1", "key F1", "close"}) shell.write_line(line);
    return shell.finish();
}

// Leaves descriptor 4 on a pipe that has no reader.
const std::string closed_pipe = R"(mkfifo "$1/pipe"; exec 3<>"$1/pipe" 4>"$1/pipe" 3<&-)";

TEST(FailedWrites, TheTraceMayGoToAClosedPipe) {
    const Ending ending = play_after(closed_pipe + "; exec 5>&1 >&4");
    EXPECT_EQ(ending.status, 0) << ending.err;
}

TEST(FailedWrites, ANoticeMayGoToAClosedPipe) {
    // With no such audio driver, the game writes a notice to standard error.
    const Ending ending = play_after(closed_pipe + "; exec 2>&4; export SDL_AUDIODRIVER=none");
    EXPECT_EQ(ending.status, 0);
    EXPECT_NE(ending.out.find("overlay=open"), std::string::npos) << ending.out;
}

TEST(FailedWrites, PlayGoesOnUnderAFileSizeLimit) {
    const Ending ending = play_after("ulimit -f 1");
    EXPECT_EQ(ending.status, 0) << ending.err;
    EXPECT_NE(ending.out.find("overlay=open"), std::string::npos) << ending.out;
}

}  // namespace
}  // namespace sg
