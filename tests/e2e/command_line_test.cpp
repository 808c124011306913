#include <gmock/gmock.h>

#include "e2e/child.hpp"

namespace sg {
namespace {

void expect_refusal(const std::string& program, const Arguments& arguments) {
    SCOPED_TRACE(testing::PrintToString(arguments));
    const Ending ending = Child(program, arguments).finish();
    EXPECT_EQ(ending.status, 2);
    EXPECT_EQ(ending.out, "");
    EXPECT_THAT(ending.err, testing::MatchesRegex(program + ": [^\n]+\n"));
}

TEST(CommandLine, EachProgramHasHelp) {
    for (const std::string program : {"second-guess", "second-guess-lab"}) {
        const Ending ending = Child(program, {"--help"}).finish();
        EXPECT_EQ(ending.status, 0);
        EXPECT_THAT(ending.out, testing::HasSubstr(program + " [OPTIONS]"));
    }
}

TEST(CommandLine, EachProgramGivesItsVersion) {
    for (const std::string program : {"second-guess", "second-guess-lab"}) {
        const Ending ending = Child(program, {"--version"}).finish();
        EXPECT_EQ(ending.status, 0);
        EXPECT_EQ(ending.out, program + " " SG_VERSION "\n");
    }
}

TEST(CommandLine, TheGameRefusesBadArgumentsInOneLine) {
    for (const char* option :
         {"--mode", "--opponent", "--format", "--rules", "--seed", "--lang", "--difficulty"}) {
        expect_refusal("second-guess", {option, "nonsense"});
        expect_refusal("second-guess", {option});
    }
    expect_refusal("second-guess", {"--nonsense"});
    expect_refusal("second-guess", {"--seed", "-1"});
    expect_refusal("second-guess", {"--difficulty", "101"});
    expect_refusal("second-guess", {"--windowed", "--fullscreen"});
}

TEST(CommandLine, TheLabRefusesBadArgumentsInOneLine) {
    for (const Arguments& arguments : std::vector<Arguments>{{}, {"nonsense"}, {"bot"}, {"bot", "nobody"}})
        expect_refusal("second-guess-lab", arguments);
}

TEST(CommandLine, ALineBreakInAnArgumentStillGivesOneLine) {
    expect_refusal("second-guess", {"--seed", "1\n2"});
    expect_refusal("second-guess-lab", {"rules", "a\nb"});
    expect_refusal("second-guess-server", {"--bind", "a\nb"});
}

TEST(CommandLine, ANumberWithALeadingZeroIsDecimal) {
    const Ending ending =
        Child("second-guess-lab", {"arena", "--bots", "cycle,random", "--rounds", "010", "--matches", "09"})
            .finish();
    EXPECT_THAT(ending.err, testing::HasSubstr("matches each: 9, rounds a match: 10\n"));
    expect_refusal("second-guess-lab", {"history", "--last", "0x10"});
}

TEST(CommandLine, TheLabFailsIfItsReportCannotBeWritten) {
    const Ending ending = Child("/bin/sh", {"-c", "./second-guess-lab vault --games 1 >/dev/full"}).finish();
    EXPECT_EQ(ending.status, 2);
    EXPECT_EQ(ending.err, "second-guess-lab: cannot write to standard output\n");
}

TEST(CommandLine, AFileIsRefusedAsTheDataFolder) {
    const ScratchFolder folder;
    folder.write("file", "");
    expect_refusal("second-guess", {"--data-dir", folder / "file"});
    expect_refusal("second-guess-lab", {"stats", "--data-dir", folder / "file"});
}

TEST(ProfileFlag, NamesAProfileForTheLabAndAnUnknownOneIsRefused) {
    const ScratchFolder data;
    std::filesystem::create_directories(data / "profiles/1");
    data.write("profiles/1/name", "ANN\n");
    const Ending made =
        Child("second-guess-lab", {"export", "--profile", "ann", "--data-dir", data.path()}).finish();
    ASSERT_EQ(made.status, 0) << made.err;
    EXPECT_NE(
        data.read(made.out.substr(0, made.out.size() - 1) + "/history.json").find(R"("profile": "ANN")"),
        std::string::npos);
    const Ending refused = Child("second-guess", {"--profile", "../bo", "--data-dir", data.path()}).finish();
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(refused.err, "second-guess: --profile: there is no '../bo'; the profiles are default, ANN\n");
}

}  // namespace
}  // namespace sg
