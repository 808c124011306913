#include "lab/arena/external_bot.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <fstream>

#include "store/files/text_file.hpp"
#include "support/scratch_folder.hpp"

namespace sg::lab {
namespace {

constexpr double ample_seconds = 60;

std::string forfeit_of(const std::string& command, double timeout = ample_seconds) {
    ExternalBot bot(command, timeout);
    try {
        for (int round = 0; round < 100; ++round) bot.next_throw();
    } catch (const Forfeit& forfeit) {
        return forfeit.what();
    }
    return "none";
}

TEST(ExternalBot, HearsTheProtocolUpToTheLastRound) {
    const ScratchFolder folder;
    const std::string log = folder / "log";
    ExternalBot bot(
        "while read -r line; do echo $line >>'" + log + "'; case $line in throw) echo paper;; esac; done",
        ample_seconds);
    bot.begin(7);
    EXPECT_EQ(bot.next_throw(), Throw::Paper);
    bot.saw(Throw::Scissors);
    bot.ask_to_exit();
    EXPECT_EQ(read_text_file(log, 100), "new 7\nthrow\nsaw scissors\n");
}

TEST(ExternalBot, CaseSpacesBlankLinesAndCarriageReturnsMakeNoDifference) {
    ExternalBot bot(R"(while read -r line; do printf '\r\n  SciSSors\t \r\n\n'; done)", ample_seconds);
    EXPECT_EQ(bot.next_throw(), Throw::Scissors);
    EXPECT_EQ(bot.next_throw(), Throw::Scissors);
}

TEST(ExternalBot, DyingForfeits) {
    EXPECT_EQ(forfeit_of("exit 3"), "exited with status 3");
    EXPECT_EQ(forfeit_of("read -r line; echo rock; kill -s KILL $$"), "was killed by signal 9");
}

TEST(ExternalBot, NonsenseForfeitsAndIsQuotedSafely) {
    EXPECT_EQ(forfeit_of(R"(printf 'liz\033ard\n')"),
              R"(answered 'liz\x1bard', not rock, paper or scissors)");
    EXPECT_EQ(forfeit_of("echo 蜥蜴"), "answered '蜥蜴', not rock, paper or scissors");
}

TEST(ExternalBot, FloodingForfeits) {
    EXPECT_EQ(forfeit_of("yes rock"), "sent more than one line for one 'throw'");
    EXPECT_EQ(forfeit_of("yes ''"), "sent over 256 bytes without an answer");
    EXPECT_EQ(forfeit_of("cat /dev/zero"), "sent over 256 bytes without an answer");
}

TEST(ExternalBot, ClosingItsInputForfeitsWithoutKillingUs) {
    EXPECT_EQ(forfeit_of("exec sleep 600 <&-", 0.05), "did not read its input within 0.05 s");
}

TEST(ExternalBot, NoProcessIsLeftBehind) {
    const ScratchFolder folder;
    const std::string pids = folder / "pids";
    ExternalBot("sleep 600 & echo $$ $! >'" + pids + "'; echo rock; wait", ample_seconds).next_throw();
    pid_t shell = 0;
    pid_t child = 0;
    ASSERT_TRUE(std::ifstream(pids) >> shell >> child);
    EXPECT_EQ(kill(shell, 0), -1);
    EXPECT_EQ(kill(child, 0), -1);
}

}  // namespace
}  // namespace sg::lab
