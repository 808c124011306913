// A player's Vault statistics, derived from their finished games.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/vault/coach.hpp"

namespace sg {

// Groups of games with separate statistics. Daily games count as Liar.
enum class StatsGroup : std::uint8_t { WithHints, WithoutHints, Liar };

inline constexpr std::array all_stats_groups{StatsGroup::WithHints, StatsGroup::WithoutHints,
                                             StatsGroup::Liar};

constexpr std::string_view id_of(StatsGroup group) {
    return std::array{"with_hints", "without_hints", "liar"}[static_cast<int>(group)];
}
// Games under the other laws are in no group, and count only toward the totals.
std::optional<StatsGroup> stats_group_of(const VaultTerms& terms);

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
    int abandoned = 0;
    int stars = 0;
    double mean_attempts = 0;     // over won games
    double mean_seconds = 0;      // over games played to the end
    std::array<int, 3> styles{};  // games in which the coach named each Style
    std::array<int, most_attempts + 1> wins_by_attempts{};
    // For comparison: how the same number of wins would be distributed under perfect play.
    std::array<double, most_attempts + 1> perfect_by_attempts{};
    std::array<int, most_attempts + 1> abandoned_after{};
    std::vector<Timestamp> started;  // start times, which the caller groups by local weekday and hour
    std::vector<StylePoint> points;  // the last 200 at most
    int guesses = 0;
    std::array<int, heat_map_bins> guess_heat{};  // guess counts, by position in the game's whole range

    double win_rate() const { return games == 0 ? 0 : static_cast<double>(wins) / games; }
    std::optional<Style> main_style() const;
};

// Adds `games` to `stats`, the totals of earlier games. Skips games in progress. With no group given, counts
// all groups.
VaultStats vault_stats(std::span<const VaultGame> games, std::optional<StatsGroup> group = {},
                       VaultStats stats = {});
// Counts consecutive days with a won Daily, up to today. If today's is not finished, counts up to yesterday.
int daily_streak(std::span<const VaultGame> games, int today);

}  // namespace sg
