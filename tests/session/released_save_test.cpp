// Saves as each release wrote them, which every later release must open whole. Never edit a fixture.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "session/session.hpp"
#include "store/files/text_file.hpp"
#include "store/profile/history_export.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

struct FirstReleaseSave : testing::Test {
    // The day on which it was played.
    static Timestamp then() { return Timestamp(std::chrono::seconds(1'800'000'000)); }

    FirstReleaseSave() {
        std::filesystem::copy(SG_SOURCE_DIR "/tests/fixtures/save-0.1.0.db", folder / "save.db");
        session.emplace(SessionSetup{.folders = player_folders(folder.path()), .clock = then}).settle();
    }

    std::string exported(const std::string& file) {
        session->exporter().start();
        session->settle();
        return read_text_file(session->exporter().status().folder / file, 1U << 20U);
    }

    ScratchFolder folder;
    std::optional<Session> session;
};

TEST_F(FirstReleaseSave, OpensWithoutAWordAndKeepsItsDuels) {
    EXPECT_EQ(told(session->take_notices()), "");
    const Records& records = session->records();
    EXPECT_EQ(records.duel().total(), (Tally{10, 1, 1}));
    EXPECT_EQ(records.remembered().size(), 12U);
    EXPECT_EQ(records.rounds_of_all_sets(), 13);
    EXPECT_TRUE(records.has_beaten("cycle"));
    EXPECT_EQ(records.streaks().at(0).length, 10);
    EXPECT_EQ(records.streaks().at(0).initials, "ANN");
    EXPECT_EQ(session->achievements().earned_at("first_match"), then());
}

TEST_F(FirstReleaseSave, KeepsItsVaultsAndResumesTheOneUnderWay) {
    LiveVault& vault = session->vault();
    EXPECT_EQ(vault.stats().games, 3);
    EXPECT_EQ(vault.stats().wins, 1);
    EXPECT_NE(vault.finished_daily(), nullptr);
    vault.open(VaultKind::Classic);
    ASSERT_EQ(vault.view().attempts.size(), 1U);
    EXPECT_EQ(vault.view().attempts[0].guess, 50);
}

TEST_F(FirstReleaseSave, KeepsItsRunsAndResumesTheOneUnderWay) {
    const gauntlet::LiveGauntlet& gauntlet = session->gauntlet();
    EXPECT_EQ(gauntlet.progress().wins, 1);
    EXPECT_EQ(gauntlet.progress().high_scores.at(0).score, 4320);
    EXPECT_EQ(gauntlet.progress().bestiary.size(), 13U);
    ASSERT_TRUE(gauntlet.in_progress());
    EXPECT_EQ(gauntlet.view().checksum(), 16697688469510280052U);
}

TEST_F(FirstReleaseSave, KeepsItsTournamentAndItsOnlineRounds) {
    const Bracket& bracket = session->tournament().bracket().value();
    EXPECT_EQ(bracket.setup.entrants.at(0).name, "小明");
    EXPECT_EQ(bracket.pairings.at(2).rounds.size(), 1U);
    EXPECT_EQ(session->online().tally(), (Tally{1, 1, 0}));
    EXPECT_EQ(session->memos()[Memo::OnlineName], "ANN");
}

TEST_F(FirstReleaseSave, ExportsEveryModeAsJsonButNoSecretInPlay) {
    const nlohmann::json history = nlohmann::json::parse(exported("history.json"));
    for (const auto& [table, rows] : std::map<std::string, std::size_t>{{"duel_rounds", 13},
                                                                        {"duel_streaks", 1},
                                                                        {"vault_games", 3},
                                                                        {"vault_moves", 9},
                                                                        {"gauntlet_runs", 1},
                                                                        {"online_rounds", 2},
                                                                        {"tournament_entrants", 4},
                                                                        {"achievements", 1}})
        EXPECT_EQ(history.at(table).size(), rows) << table;
    EXPECT_EQ(history.at("duel_rounds").at(12).at("player"), "spock");
    EXPECT_EQ(history.at("vault_games").at(0).at("won"), 1);
    EXPECT_EQ(history.at("online_rounds").at(0).at("rival"), "=1+1,\"x\"");
}

TEST_F(FirstReleaseSave, ExportsARivalsNameToCsvAsText) {
    EXPECT_EQ(exported("online_rounds.csv"),
              "at,match,rules,format,rival,round,mine,theirs,outcome\n"
              "2027-01-15T08:00:00Z,c0ffee,classic,bo3,\"'=1+1,\"\"x\"\"\",1,paper,rock,win\n"
              "2027-01-15T08:00:00Z,c0ffee,classic,bo3,\"'=1+1,\"\"x\"\"\",2,rock,paper,loss\n");
}

TEST(CsvField, NoTextCanPassForAFormulaOrAnotherField) {
    for (const auto& [text, field] : std::map<std::string, std::string>{{"", ""},
                                                                        {"先知", "先知"},
                                                                        {"-1", "'-1"},
                                                                        {" @a", "' @a"},
                                                                        {"+a", "'+a"},
                                                                        {"a;=b", "\"a;=b\""},
                                                                        {"a\nb", "\"a\nb\""}})
        EXPECT_EQ(csv_field(text), field);
}

}  // namespace
}  // namespace sg
