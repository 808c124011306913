// Replays the transcripts of released versions against today's programs. Never edit a released transcript.
//
// A transcript is a list of shell commands, which run in order in one scratch folder:
//
//     # A comment.
//     $ COMMAND
//     WHAT IT PRINTS
//
// What it prints is a JSON pattern (see pattern.hpp), exact text, nothing if the output is not pinned, or
// "refused": exit status 2, no output and one line on standard error. Every other command must exit with 0.
#include <gmock/gmock.h>

#include "e2e/child.hpp"
#include "release/pattern.hpp"

namespace sg {
namespace {

struct Step {
    std::string command;
    std::string expected;
};

std::vector<Step> read_transcript(const std::string& name) {
    std::ifstream file(SG_SOURCE_DIR "/tests/release/" + name + ".txt");
    std::vector<Step> steps;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("$ "))
            steps.push_back({line.substr(2), ""});
        else if (!line.empty() && !line.starts_with('#'))
            steps.at(steps.size() - 1).expected += line + '\n';
    }
    return steps;
}

void check_step(const Step& step, const ScratchFolder& folder) {
    SCOPED_TRACE(step.command);
    const std::string script = R"(PATH="$PWD:$PATH"; cd "$SCRATCH"; lab() { second-guess-lab "$@"; }; )";
    const Ending ending = Child("/bin/sh", {"-ec", script + step.command},
                                {{"SCRATCH", folder.path()}, {"SOURCE", SG_SOURCE_DIR}})
                              .finish();
    const bool refused = step.expected == "refused\n";
    ASSERT_EQ(ending.status, refused ? 2 : 0) << ending.err;
    if (refused) {
        EXPECT_EQ(ending.out, "");
        EXPECT_THAT(ending.err, testing::MatchesRegex("second-guess[a-z-]*: [^\n]+\n"));
    } else if (step.expected.starts_with('{') || step.expected.starts_with('[')) {
        EXPECT_EQ(first_difference(nlohmann::json::parse(step.expected), nlohmann::json::parse(ending.out)),
                  "");
    } else if (!step.expected.empty()) {
        EXPECT_EQ(ending.out, step.expected);
    }
}

void check_transcript(const std::string& name) {
    const std::vector<Step> steps = read_transcript(name);
    ASSERT_FALSE(steps.empty());
    const ScratchFolder folder;
    for (const Step& step : steps) check_step(step, folder);
}

struct ReleaseTranscript : testing::TestWithParam<std::string> {};

TEST_P(ReleaseTranscript, StillHolds) {
    if (GetParam() == "camera" && !std::filesystem::exists(beside_tests("../lib/second-guess/vision.so")))
        GTEST_SKIP() << "built without the camera";
    check_transcript("0.1.0/" + GetParam());
}

INSTANTIATE_TEST_SUITE_P(First, ReleaseTranscript,
                         testing::Values("programs", "profile", "rules", "bots", "recordings", "vault",
                                         "gauntlet", "camera"),
                         [](const auto& test) { return test.param; });

TEST(ReleasePattern, AllowsAdditionsButNoOtherChange) {
    using nlohmann::json;
    const json pattern = json::parse(R"({"a": [1, "<text>"], "b": [2, "..."], "c": {"*": "<number>"}})");
    const json grown = json::parse(R"({"a": [1, "x"], "b": [3, 2], "c": {"x": 1, "y": 2}, "new": 0})");
    EXPECT_EQ(first_difference(pattern, grown), "");
    for (const char* change :
         {R"({"a": null})", R"({"a": [2, "x"]})", R"({"a": [1, 1]})", R"({"a": [1, "x", 1]})",
          R"({"b": [3]})", R"({"c": {"y": "2"}})", R"({"c": {"x": null, "y": null}})"}) {
        json changed = grown;
        changed.merge_patch(json::parse(change));
        EXPECT_NE(first_difference(pattern, changed), "") << change;
    }
}

}  // namespace
}  // namespace sg
