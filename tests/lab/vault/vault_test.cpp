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

TEST(VaultCommand, TheBestPlayerAlwaysWinsAtParWhichIsTheDefault) {
    for (const auto& [safe, par] :
         {std::pair{"classic", 7}, {"liar", 10}, {"alarm", 9}, {"echo", 10}, {"toll", 400}, {"runner", 5}}) {
        const auto report =
            nlohmann::json::parse(simulation_output({.player = "best", .games = "500", .safe = safe}));
        EXPECT_EQ(report.at("safe").get<std::string>(), safe);
        EXPECT_EQ(report.at("par").get<int>(), par) << safe;
        EXPECT_EQ(report.at("attempts").get<int>(), par) << safe;
        EXPECT_EQ(report.at("wins").get<int>(), 500) << safe;
        EXPECT_EQ(report.at("mean_coins").is_null(), par != 400) << safe;
    }
}

TEST(VaultCommand, HalvingOpensTheAlarmSixTimesInTen) {
    const auto report = nlohmann::json::parse(simulation_output({.safe = "alarm"}));
    EXPECT_NEAR(report.at("win_rate").get<double>(), 0.61, 0.015);
}

TEST(VaultCommand, EveryPlayerFindsEverySecretGivenEnoughAttempts) {
    for (const char* safe : {"liar", "echo", "toll", "runner"})
        for (const char* player : {"binary", "linear", "random"})
            EXPECT_THAT(simulation_output({"1-20", "300", player, "100", "1", safe}, false),
                        testing::HasSubstr("won 100 of 100"))
                << safe << " " << player;
}

TEST(VaultCommand, ARangeTooLargeForTheSolverIsRefusedWithTheLimit) {
    EXPECT_THAT([] { simulation_output({.range = "1-101", .safe = "liar"}); },
                testing::ThrowsMessage<std::runtime_error>("the liar solver takes at most 100 numbers"));
    EXPECT_THAT([] { simulation_output({.range = "1-1001", .attempts = "5", .safe = "toll"}); },
                testing::ThrowsMessage<std::runtime_error>("the toll solver takes numbers up to 1000"));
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
                                        {.safe = "daily"},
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
