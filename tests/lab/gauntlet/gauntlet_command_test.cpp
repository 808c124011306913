// The `gauntlet` command, and the recorded run.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/gauntlet/command.hpp"
#include "support/scratch_folder.hpp"

namespace sg::lab {
namespace {

nlohmann::json gauntlet_report(GauntletRequest request) {
    request.content = SG_SOURCE_DIR "/assets/gauntlet";
    std::ostringstream out;
    run_gauntlet(request, true, out);
    return nlohmann::json::parse(out.str());
}

// Any change of rules or balance shows here. docs/gauntlet.md says how to record the run again.
TEST(GauntletCommand, TheRecordedRunReplaysToItsChecksum) {
    EXPECT_EQ(gauntlet_report({.replay = SG_SOURCE_DIR "/tests/fixtures/gauntlet_run.txt"}).dump(),
              R"({"checksum":"046ed9b32d3e3d59","result":"won","score":4320})");
}

TEST(GauntletCommand, RandomPlayLosesAndIsReportedByEnemy) {
    const nlohmann::json report = gauntlet_report({"random", "5"});
    EXPECT_EQ(report.at("win_rate").get<double>(), 0);
    EXPECT_EQ(report.at("enemies").at("dummy").at("fights").get<int>(), 5);
    EXPECT_TRUE(report.at("enemies").at("oracle").at("mean_rounds").is_null());
}

TEST(GauntletCommand, TheSeedDecidesTheResult) {
    EXPECT_EQ(gauntlet_report({"random", "2", "5"}), gauntlet_report({"random", "2", "5"}));
    EXPECT_NE(gauntlet_report({"random", "2", "5"}), gauntlet_report({"random", "2", "6"}));
}

// The reader wins about 72% of 1,000 runs. Without good drafting, or without baiting, it wins under half.
TEST(GauntletCommand, TheReaderWinsMostRunsButNotAll) {
    EXPECT_THAT(gauntlet_report({"reader", "60", "101"}).at("win_rate").get<double>(),
                testing::AllOf(testing::Ge(0.6), testing::Le(0.85)));
}

TEST(GauntletCommand, TheBanTableGivesWhatBanningEachAffixAloneWould) {
    // Random drafting is quick, and wins about half of its runs, so a ban can change the result.
    GauntletRequest request{.runs = "2", .draft = "random", .ban_table = true};
    const nlohmann::json table = gauntlet_report(request);
    const double unbanned = table.at("win_rate");
    ASSERT_GT(unbanned, 0);
    EXPECT_TRUE(table.at("bans").contains("damage"));
    EXPECT_FALSE(table.at("bans").contains("rust")) << "a curse is never drafted";

    std::map<double, std::string> affix_by_rate;
    for (const auto& [affix, row] : table.at("bans").get_ref<const nlohmann::json::object_t&>()) {
        const double rate = row.at("win_rate");
        EXPECT_EQ(row.at("cost").get<double>(), unbanned - rate) << affix;
        affix_by_rate[rate] = affix;
    }
    ASSERT_GT(affix_by_rate.size(), 1U);
    request.ban_table = false;
    for (const auto& [rate, affix] : affix_by_rate) {
        request.bans = {affix};
        EXPECT_EQ(gauntlet_report(request).at("win_rate").get<double>(), rate) << affix;
    }
}

TEST(GauntletCommand, ARecordingReplaysToItsEnd) {
    const ScratchFolder folder;
    gauntlet_report({.player = "random", .runs = "1", .tier = "2", .record = folder / "run"});
    EXPECT_THAT(folder.read("run"), testing::ContainsRegex("^seed [0-9]+ tier 2\ngo"));
    EXPECT_EQ(gauntlet_report({.replay = folder / "run"}).at("result"), "lost");
}

TEST(GauntletCommand, ARecordingReadsTheSameHoweverItWasSaved) {
    const ScratchFolder folder;
    folder.write("clean", "seed 7 tier 0\ngo\nthrow 1\n");
    folder.write("messy", "\xEF\xBB\xBFSeed 7  Tier 0\r\n\r\n GO \r\nthrow\t1");
    EXPECT_EQ(gauntlet_report({.replay = folder / "messy"}), gauntlet_report({.replay = folder / "clean"}));
}

TEST(GauntletCommand, AFaultyRecordingIsRefusedByLine) {
    const ScratchFolder folder;
    for (const auto& [text, message] : {std::pair{"go\n", "run:1: expected 'seed N tier N'"},
                                        {"seed 7 tier 9\n", "run:1: there is no tier 9"},
                                        {"seed 7 tier 0\n\ndance\n", "run:3: this is not a move"},
                                        {"seed 7 tier 0\ngo\ngo\n", "run:3: this move is against the rules"},
                                        {"\n", "run: empty"}}) {
        folder.write("run", text);
        EXPECT_THAT([&] { gauntlet_report({.replay = folder / "run"}); },
                    testing::ThrowsMessage<std::runtime_error>(testing::EndsWith(message)));
    }
}

TEST(GauntletCommand, BadArgumentsAreRefused) {
    for (const GauntletRequest& request : {GauntletRequest{.player = "lucky"},
                                           {.runs = "0"},
                                           {.seed = "x"},
                                           {.tier = "5"},
                                           {.draft = "bad"},
                                           {.oracle = "pray"},
                                           {.slips = "101"},
                                           {.bans = {"luck"}}})
        EXPECT_THROW(gauntlet_report(request), std::runtime_error);
}

}  // namespace
}  // namespace sg::lab
