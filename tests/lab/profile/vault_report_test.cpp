// Vault in `stats`, `history` and `export`.
#include <gmock/gmock.h>
#include <sstream>

#include "core/vault/vault_games.hpp"
#include "lab/profile/vault_report.hpp"
#include "session/session.hpp"
#include "store/files/folders.hpp"
#include "store/files/text_file.hpp"
#include "support/scratch_folder.hpp"
#include "support/vault_player.hpp"

namespace sg {
namespace {

std::vector<VaultGame> reported_games() {
    std::vector games{game_under(toll_law, 400, 30, {85, 30}), game_under(alarm_law, 9, 8, {37, 8}),
                      game_under(echo_law, 10, 20, {50})};
    games[0].terms.purpose = VaultPurpose::Daily;
    games[1].terms.purpose = VaultPurpose::Heist;
    games[1].terms.heist_safe = "bell";
    return games;
}

TEST(VaultReport, StatsHasEachLawAndEachPurpose) {
    const lab::Json vault = lab::vault_json(reported_games(), {{"bell", 2}});
    EXPECT_EQ(vault.at("toll").at("coins").dump(), R"({"spent":85.0,"par":400.0})");
    EXPECT_TRUE(vault.at("toll").at("attempts").is_null());
    EXPECT_EQ(vault.at("alarm").at("trips"), 1);
    EXPECT_EQ(vault.at("liar").at("games"), 0);
    EXPECT_EQ(vault.at("by_purpose").at("daily").at("games"), 1);
    EXPECT_EQ(vault.at("by_purpose").at("free").at("games"), 0);
    EXPECT_EQ(vault.at("heist_stars").dump(), R"({"bell":2})");
}

TEST(VaultReport, HistoryIsNewestFirstAndLeavesOutAGameUnderWay) {
    std::ostringstream json;
    lab::print_vault_history(reported_games(), 10, true, json);
    const lab::Json games = lab::Json::parse(json.str());
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(games[1].at("coins"), 85);
    EXPECT_TRUE(games[1].at("trips").is_null());
    std::ostringstream text;
    lab::print_vault_history(reported_games(), 1, false, text);
    EXPECT_EQ(text.str(),
              "1970-01-01T00:00:00Z  heist bell, alarm on 1-100: won soundly\n"
              "  secret 8, guesses 37 8\n"
              "  attempts 2, par 9, stars 3, trips 1\n");
}

// There are more games than one page of them, and an unfinished one among them.
TEST(VaultExport, EveryGameHasItsOwnLawPurposeAndFigures) {
    const ScratchFolder folder;
    Session session({.folders = player_folders(folder.path())});
    session.vault().open(daily_vault);
    session.vault().guess("1");
    play_every_vault(session);
    session.exporter().start();
    session.settle();
    const std::filesystem::path exported = session.exporter().status().folder;
    const lab::Json rows =
        lab::Json::parse(read_text_file(exported / "history.json", 1U << 20U)).at("vault_games");
    const std::vector<VaultGame>& games = session.vault().finished();
    ASSERT_EQ(rows.size(), games.size());
    for (std::size_t index = 0; index < games.size(); ++index) {
        const VaultView view = view_of(games[index]);
        const lab::Json& row = rows[index];
        EXPECT_EQ(row.at("law"), id_of(view.terms.law));
        EXPECT_EQ(row.at("purpose"), std::string(id_of(view.terms.purpose)));
        EXPECT_EQ(row.at("heist_safe"), view.terms.heist_safe);
        EXPECT_EQ(row.at("par"), view.par);
        EXPECT_EQ(row.at("stars"), view.stars);
        EXPECT_EQ(row.at("trips"), lab::or_null(trips_made(view)));
        EXPECT_EQ(row.at("coins"), lab::or_null(coins_paid(view)));
    }
    const std::string csv = read_text_file(exported / "vault_games.csv", 1U << 20U);
    EXPECT_THAT(csv, testing::HasSubstr(",won,law,purpose,heist_safe,par,stars,sound,trips,coins\n"));
    EXPECT_THAT(csv, testing::HasSubstr(",1,echo,free,,10,3,1,,\n"));
}

}  // namespace
}  // namespace sg
