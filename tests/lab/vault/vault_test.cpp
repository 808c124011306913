// The `vault` command, and Vault's part of `stats`.
#include "lab/vault/vault.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/profile/stats.hpp"
#include "store/files/folders.hpp"
#include "store/save/save.hpp"
#include "store/vault/vault_table.hpp"
#include "support/scratch_folder.hpp"

namespace sg::lab {
namespace {

std::string simulation_output(const VaultRequest& request, bool json = true) {
    std::ostringstream out;
    print_simulation(request, json, out);
    return out.str();
}

TEST(VaultCommand, ReportsRatesAndMeans) {
    const auto report = nlohmann::json::parse(simulation_output({"1-10", "4", "linear"}));
    EXPECT_NEAR(report.at("win_rate").get<double>(), 0.4, 0.015);
    EXPECT_NEAR(report.at("mean_attempts").get<double>(), 3.4, 0.05);
    EXPECT_NEAR(report.at("mean_attempts_of_wins").get<double>(), 2.5, 0.05);
}

TEST(VaultCommand, AttemptsAreParUnlessGiven) {
    EXPECT_THAT(simulation_output({"1-64"}, false), testing::HasSubstr("1-64 in 7: won 10000 of 10000"));
}

TEST(VaultCommand, TheSeedDecidesTheResult) {
    EXPECT_EQ(simulation_output({.seed = "5"}), simulation_output({.seed = "5"}));
    EXPECT_NE(simulation_output({.seed = "5"}), simulation_output({.seed = "6"}));
}

TEST(VaultCommand, ThePlayerMayBeNamedInAnyLetterCase) {
    EXPECT_EQ(simulation_output({.player = " Linear"}), simulation_output({.player = "linear"}));
}

TEST(VaultCommand, BadArgumentsAreRefused) {
    for (const char* range : {"", "100", "5-5", "9-1", "0-9", "-1-9", "1-10001", "1-9x", "1-2-3"})
        EXPECT_THROW(simulation_output({range}), std::runtime_error) << range;
    for (const VaultRequest& request : {VaultRequest{.attempts = "0"},
                                        {.player = "lucky"},
                                        {.games = "0"},
                                        {.games = "99999999999"},
                                        {.seed = "x"}})
        EXPECT_THROW(simulation_output(request), std::runtime_error);
}

TEST(VaultCommand, StatsCountsFinishedGames) {
    const ScratchFolder folder;
    Save(player_folders(folder.path()).save(), 1).write([](Database& db) {
        save_vault_game(db, {.id = 1, .secret = 5, .moves = {{.value = 5, .at_ms = 4000}}}, true);
        save_vault_game(db, {.id = 2, .secret = 5, .moves = {{.value = 50}}}, false);
    });
    std::ostringstream json;
    ChosenSave save({folder.path()});
    print_stats(save, true, json);
    const auto vault = nlohmann::json::parse(json.str()).at("vault");
    EXPECT_EQ(vault.at("games").get<int>(), 1);
    EXPECT_EQ(vault.at("with_hints").at("wins").get<int>(), 1);
    std::ostringstream text;
    print_stats(save, false, text);
    EXPECT_THAT(text.str(), testing::HasSubstr("1.0 attempts a win, 4 s a game."));
}

}  // namespace
}  // namespace sg::lab
