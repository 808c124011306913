// A player's Vault statistics, derived from their finished games.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/vault/coach/coach.hpp"

namespace sg {

// Groups of games with separate statistics. A game counts under its law, whatever its purpose. The first two
// hold the classic law, and Mixed holds every law that is not a named safe's.
enum class StatsGroup : std::uint8_t { WithHints, WithoutHints, Liar, Alarm, Echo, Toll, Runner, Mixed };

inline constexpr std::array all_stats_groups{
    StatsGroup::WithHints, StatsGroup::WithoutHints, StatsGroup::Liar,   StatsGroup::Alarm,
    StatsGroup::Echo,      StatsGroup::Toll,         StatsGroup::Runner, StatsGroup::Mixed};

constexpr std::string_view id_of(StatsGroup group) {
    return std::array{
        "with_hints", "without_hints", "liar", "alarm", "echo", "toll", "runner", "mixed"}[static_cast<int>(
        group)];
}
StatsGroup stats_group_of(const VaultTerms& terms);

// How a finished game ended. A win is sound if no guess put par at risk. Giving up is a loss.
enum class Finish : std::uint8_t { SoundWin, RiskyWin, Loss };

inline constexpr std::array all_finishes{Finish::SoundWin, Finish::RiskyWin, Finish::Loss};

constexpr std::string_view id_of(Finish finish) {
    return std::array{"sound_win", "risky_win", "loss"}[static_cast<int>(finish)];
}
Finish finish_of(const VaultView& view);
// Each returns nothing unless the game's law has an alarm, or a toll.
std::optional<int> trips_made(const VaultView& view);
std::optional<int> coins_paid(const VaultView& view);

// What one game cost: in coins under a toll, and otherwise in attempts.
struct GameCost {
    int spent = 0;
    int par = 0;
    Finish finish = Finish::Loss;

    bool operator==(const GameCost&) const = default;
};

// What some won games cost in all.
struct WinCosts {
    int wins = 0;
    std::int64_t spent = 0;
    std::int64_t par = 0;

    double mean_spent() const { return static_cast<double>(spent) / std::max(1, wins); }
    double mean_par() const { return static_cast<double>(par) / std::max(1, wins); }
};

// One classic game as a point on the style chart.
struct StylePoint {
    float off_centre = 0;  // mean distance from the middle of the open range: 0 at the middle, 1 at an end
    float stride = 0;      // mean step as a share of the open range, 0 to 1
    std::optional<Style> style;
};

struct VaultStats {
    static constexpr int most_attempts = 20;
    static constexpr int heat_map_bins = 50;

    int games = 0;  // won, lost or abandoned
    int wins = 0;
    int sound_wins = 0;
    int abandoned = 0;
    int stars = 0;
    std::array<int, most_stars + 1> wins_by_stars{};
    int trips = 0;
    // Coins and attempts cannot be added, so wins under a toll are kept apart.
    WinCosts attempt_costs;
    WinCosts coin_costs;
    std::vector<GameCost> costs;  // the last 12 at most
    double mean_attempts = 0;     // over won games
    double mean_seconds = 0;      // over games played to the end
    std::array<int, 3> styles{};  // games in which the coach named each Style
    // Only where perfect play's distribution is known: the classic law, and the liar on 100 numbers.
    std::array<int, most_attempts + 1> wins_by_attempts{};
    // For comparison: how the same number of wins would be distributed under perfect play.
    std::array<double, most_attempts + 1> perfect_by_attempts{};
    std::array<int, most_attempts + 1> abandoned_after{};
    std::vector<Timestamp> started;  // start times, which the caller groups by local weekday and hour
    std::vector<StylePoint> points;  // the last 200 at most
    int guesses = 0;
    std::array<int, heat_map_bins> guess_heat{};  // guess counts, by position in the game's whole range

    double win_rate() const { return games == 0 ? 0 : static_cast<double>(wins) / games; }
    double sound_rate() const { return games == 0 ? 0 : static_cast<double>(sound_wins) / games; }
    std::optional<Style> main_style() const;
};

// Adds `games` to `stats`, the totals of earlier games. Skips games in progress. With no group given, counts
// all groups.
VaultStats vault_stats(std::span<const VaultGame> games, std::optional<StatsGroup> group = {},
                       VaultStats stats = {});
// Counts consecutive days with a won Daily, up to today. If today's is not finished, counts up to yesterday.
int daily_streak(std::span<const VaultGame> games, int today);

}  // namespace sg
