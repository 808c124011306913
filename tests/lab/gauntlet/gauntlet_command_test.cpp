// The `gauntlet` command, and the recorded run.
#include <gmock/gmock.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/gauntlet/command.hpp"
#include "lab/gauntlet/content_arguments.hpp"
#include "lab/gauntlet/survey_report.hpp"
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
              R"({"checksum":"084f697507056577","result":"won","score":4570})");
}

TEST(GauntletCommand, RandomPlayLosesAndIsReportedByEnemy) {
    const nlohmann::json report = gauntlet_report({"random", "5"});
    EXPECT_EQ(report.at("win_rate").get<double>(), 0);
    int lost = 0;
    for (const auto& enemy : report.at("enemies"))
        if (const int fights = enemy.at("fights"); fights > 0)
            lost += static_cast<int>(std::lround(fights * (1 - enemy.at("beaten").get<double>())));
    EXPECT_EQ(lost, 5);
    EXPECT_TRUE(report.at("declined_wins").is_null());
    EXPECT_TRUE(report.at("enemies").at("oracle").at("mean_rounds").is_null());
}

TEST(GauntletCommand, TheSeedDecidesTheResult) {
    EXPECT_EQ(gauntlet_report({"random", "2", "5"}), gauntlet_report({"random", "2", "5"}));
    EXPECT_NE(gauntlet_report({"random", "2", "5"}), gauntlet_report({"random", "2", "6"}));
}

TEST(GauntletCommand, TheFifthRunIsMeasuredOnlyOnceThereIsOne) {
    EXPECT_TRUE(gauntlet_report({"random", "4"}).at("new_in_fifth_run").is_null());
    EXPECT_THAT(gauntlet_report({"random", "20"}).at("new_in_fifth_run").get<double>(),
                testing::AllOf(testing::Gt(0), testing::Lt(1)));
}

TEST(GauntletCommand, TheCatalogueListsBossesApartFromEnemies) {
    const nlohmann::json catalogue = gauntlet_report({.catalogue = true});
    const auto ids = [&](const char* key) { return catalogue.at(key).get<std::vector<std::string>>(); };
    EXPECT_THAT(ids("bosses"), testing::Contains("oracle"));
    EXPECT_THAT(ids("enemies"),
                testing::AllOf(testing::Contains("dummy"), testing::Not(testing::Contains("oracle"))));
    for (const char* key : {"affixes", "relics", "gloves", "events", "tiers"})
        EXPECT_FALSE(ids(key).empty()) << key;
}

TEST(GauntletCommand, TheBanTableGivesWhatBanningEachAffixAloneWould) {
    // One short fight, then a boss that a random player beats about half of the time, so a ban can matter.
    gauntlet::Content content = load_content_argument(SG_SOURCE_DIR "/assets/gauntlet");
    content.acts.resize(1);
    content.acts[0].floors = {{gauntlet::Stop::Fight}, {gauntlet::Stop::Boss}};
    content.balance.rare_chance = content.balance.epic_chance = 0;
    content.gloves[0].health = 20;
    for (gauntlet::Enemy& enemy : content.enemies) {
        enemy.health = 1;
        enemy.damage = 3;
    }
    for (const int boss : content.acts[0].bosses) content.enemies[boss].health = 400;
    const SurveyPlan plan{.style = {PlayStyle::Kind::Random}, .runs = 10};
    std::ostringstream out;
    print_ban_table(content, plan, true, out);
    const nlohmann::json table = nlohmann::json::parse(out.str());
    const double unbanned = table.at("win_rate");
    EXPECT_TRUE(table.at("bans").contains("damage"));
    EXPECT_FALSE(table.at("bans").contains("rust")) << "a curse is never drafted";

    std::map<double, std::string> affix_by_rate;
    for (const auto& [affix, row] : table.at("bans").get_ref<const nlohmann::json::object_t&>()) {
        const double rate = row.at("win_rate");
        EXPECT_EQ(row.at("cost").get<double>(), unbanned - rate) << affix;
        affix_by_rate[rate] = affix;
    }
    ASSERT_GT(affix_by_rate.size(), 1U);
    for (const auto& [rate, affix] : affix_by_rate)
        EXPECT_EQ(survey_runs(with_ban(content, find_affix(content, affix)), plan).wins.value(), rate)
            << affix;
}

TEST(GauntletCommand, ARecordingReplaysToItsEnd) {
    const ScratchFolder folder;
    gauntlet_report(
        {.player = "random", .runs = "1", .tier = "1", .record = folder / "run", .glove = " Rookie"});
    EXPECT_THAT(folder.read("run"), testing::ContainsRegex("^seed [0-9]+ tier 1\nrules 4 glove rookie\ngo"));
    EXPECT_EQ(gauntlet_report({.replay = folder / "run"}).at("result"), "lost");
}

TEST(GauntletCommand, ARecordingReadsTheSameHoweverItWasSaved) {
    const ScratchFolder folder;
    folder.write("clean", "seed 7 tier 0\nrules 4 glove rookie\ngo\nthrow 1\n");
    folder.write("messy", "\xEF\xBB\xBFSeed 7  Tier 0\r\nRules 4 Glove  ROOKIE\r\n\r\n GO \r\nthrow\t1");
    EXPECT_EQ(gauntlet_report({.replay = folder / "messy"}), gauntlet_report({.replay = folder / "clean"}));
}

TEST(GauntletCommand, AFaultyRecordingIsRefusedByLine) {
    const ScratchFolder folder;
    for (const auto& [text, message] :
         {std::pair{"go\n", "run:1: expected 'seed N tier N'"},
          {"seed 7 tier 0\ngo\n",
           "run:2: this was recorded under rules version 1, and these are version 4; record it again"},
          {"seed 7 tier 0\nrules 9 hat\n", "rules version 9, and these are version 4; record it again"},
          {"seed 7 tier 0\nrules 4\n", "run:2: expected 'rules N glove ID'"},
          {"seed 7 tier 0\nrules 4 glove hat\n", "run:2: there is no glove \"hat\"; gloves.toml lists them"},
          {"seed 7 tier 99\nrules 4 glove rookie\n", "run:2: there is no tier 99"},
          {"seed 7 tier 0\nrules 4 glove rookie\n\ndance\n", "run:4: this is not a move"},
          {"seed 7 tier 0\nrules 4 glove rookie\ngo\ngo\n", "run:4: this move is against the rules"},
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
                                           {.tier = "99"},
                                           {.glove = "hat"},
                                           {.always = "luck"},
                                           {.never = "luck"},
                                           {.draft = "bad"},
                                           {.oracle = "pray"},
                                           {.slips = "101"},
                                           {.bans = {"luck"}}})
        EXPECT_THROW(gauntlet_report(request), std::runtime_error);
}

}  // namespace
}  // namespace sg::lab
