// Vault's totals, charts and Daily streak.
#include "core/vault/vault_stats.hpp"

#include <gtest/gtest.h>

#include "core/vault/vault_games.hpp"

namespace sg {
namespace {

TEST(VaultStats, CountFinishedGamesOnly) {
    const std::vector games{classic_game(37, {50, 25, 37}), classic_game(1, {50, 25, 12, 6, 3, 1}),
                            classic_game(90, {1, 2, 3}, 3), given_up(classic_game(9, {100})),
                            classic_game(9, {50})};
    const VaultStats stats = vault_stats(games);
    EXPECT_EQ(stats.games, 4);
    EXPECT_EQ(stats.win_rate(), 0.5);
    EXPECT_EQ(stats.stars, 6);
    EXPECT_EQ(stats.mean_attempts, 4.5);
    EXPECT_EQ(stats.mean_seconds, 8);
    EXPECT_EQ(stats.wins_by_attempts[3], 1);
    EXPECT_DOUBLE_EQ(stats.perfect_by_attempts[7], 2 * 0.37);
    EXPECT_EQ(stats.abandoned_after[1], 1);
    EXPECT_EQ(stats.styles, (std::array{2, 1, 0}));
    EXPECT_EQ(stats.main_style(), Style::Binary);
    EXPECT_EQ(stats.guesses, 13);
    EXPECT_EQ(stats.guess_heat.front(), 3);
    EXPECT_EQ(stats.guess_heat.back(), 1);
    ASSERT_EQ(stats.points.size(), 3);
    EXPECT_EQ(stats.points[0].off_centre, 0);
    EXPECT_EQ(stats.points[2].off_centre, 1);
}

TEST(VaultStats, NoGamesGiveZerosAndNoStyle) {
    EXPECT_EQ(vault_stats({}).mean_attempts, 0);
    EXPECT_FALSE(vault_stats({}).main_style());
}

TEST(VaultStats, RecordsWithAndWithoutHintsAreKeptApart) {
    std::vector games{classic_game(5, {5}), classic_game(5, {1, 5}), liar_game(5, 0, {1, 2, 5})};
    games[1].terms.hints = false;
    int attempts = 0;
    for (const StatsGroup group : {StatsGroup::WithHints, StatsGroup::WithoutHints, StatsGroup::Liar}) {
        EXPECT_EQ(vault_stats(games, group).games, 1);
        EXPECT_EQ(vault_stats(games, group).mean_attempts, ++attempts);
    }
}

TEST(VaultStats, AGameCountsUnderItsLawWhateverItsPurpose) {
    for (const VaultPurpose purpose : {VaultPurpose::Free, VaultPurpose::Daily, VaultPurpose::Heist})
        for (const NamedSafe& safe : named_safes)
            EXPECT_EQ(id_of(stats_group_of({.purpose = purpose, .law = safe.law})),
                      safe.law.classic() ? "with_hints" : safe.id);
}

TEST(VaultStats, TwistedAndCombinedLawsAreMixed) {
    EXPECT_EQ(stats_group_of({.law = {.trips = 2}}), StatsGroup::Mixed);
    EXPECT_EQ(stats_group_of({.law = {.trips = 3, .flight = 10}}), StatsGroup::Mixed);
}

TEST(VaultStats, ALuckyHitIsAWinButNotASoundOne) {
    const std::vector games{game_under(alarm_law, 9, 37, {37}), game_under(alarm_law, 9, 50, {50}),
                            game_under(alarm_law, 9, 1, {50, 25, 12})};
    const VaultStats stats = vault_stats(games, StatsGroup::Alarm);
    EXPECT_EQ(stats.wins, 2);
    EXPECT_EQ(stats.sound_wins, 1);
    EXPECT_EQ(stats.trips, 3);
    EXPECT_EQ(stats.wins_by_stars, (std::array{0, 0, 1, 1}));
    EXPECT_EQ(stats.costs, (std::vector<GameCost>{
                               {1, 9, Finish::SoundWin}, {1, 9, Finish::RiskyWin}, {3, 9, Finish::Loss}}));
}

TEST(VaultStats, CoinsAreNotAddedToAttempts) {
    const std::vector games{game_under(toll_law, 400, 30, {85, 30}), game_under(toll_law, 400, 9, {10, 5, 9}),
                            classic_game(25, {50, 25})};
    const VaultStats stats = vault_stats(games);
    EXPECT_EQ(stats.coin_costs.mean_spent(), 50);
    EXPECT_EQ(stats.coin_costs.mean_par(), 400);
    EXPECT_EQ(stats.attempt_costs.mean_spent(), 2);
    EXPECT_EQ(stats.attempt_costs.mean_par(), 7);
}

TEST(VaultStats, ASmallLiarIsNotComparedWithPerfectPlayOnAHundredNumbers) {
    std::vector games{liar_game(5, 0, {5})};
    games[0].terms.range = {1, 9};
    EXPECT_EQ(vault_stats(games).wins, 1);
    EXPECT_EQ(vault_stats(games).wins_by_attempts[1], 0);
    EXPECT_EQ(vault_stats(games).perfect_by_attempts[1], 0);
}

TEST(VaultStats, TheDailyStreakWaitsForTodayButEndsOnALossOrAGap) {
    const auto daily = [](int day, int guess) {
        return with_guesses(
            {.terms = {.purpose = VaultPurpose::Daily, .law = liar_law, .day = day}, .secret = 5}, {guess});
    };
    std::vector games{daily(6, 5), daily(8, 5), daily(9, 5), daily(10, 50)};
    EXPECT_EQ(daily_streak(games, 9), 2);
    EXPECT_EQ(daily_streak(games, 10), 2);
    EXPECT_EQ(daily_streak(games, 11), 0);
    games.back() = given_up(games.back());
    EXPECT_EQ(daily_streak(games, 10), 0);
}

TEST(VaultStats, TheStyleChartKeepsTheLatestTwoHundredGames) {
    std::vector games(200, classic_game(25, {50, 25}));
    games.push_back(classic_game(2, {1, 2}));
    const std::vector<StylePoint> points = vault_stats(games).points;
    ASSERT_EQ(points.size(), 200U);
    EXPECT_EQ(points.back().off_centre, 1);
}

}  // namespace
}  // namespace sg
