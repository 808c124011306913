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

// Records that are kept apart. The Daily counts with the Liar's.
enum class Shelf : std::uint8_t { WithHints, WithoutHints, Liar };

inline constexpr std::array all_shelves{Shelf::WithHints, Shelf::WithoutHints, Shelf::Liar};

// with_hints, without_hints, liar.
std::string_view id_of(Shelf shelf);

// One classic game, placed by how its guesses fell.
struct StylePoint {
    float off_centre = 0;  // mean distance from the middle of the open range: 0 halving, 1 at its ends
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
    double mean_attempts = 0;     // of wins
    double mean_seconds = 0;      // of games played to the end
    std::array<int, 3> styles{};  // games in which the coach named each Style
    std::array<int, most_attempts + 1> wins_by_attempts{};
    // How many of those same wins perfect play would be expected to take in so many attempts.
    std::array<double, most_attempts + 1> perfect_by_attempts{};
    std::array<int, most_attempts + 1> abandoned_after{};
    std::vector<Timestamp> started;  // for the caller to sort by local weekday and hour
    std::vector<StylePoint> points;  // the last 200 at most
    int guesses = 0;
    std::array<int, heat_map_bins> guess_heat{};  // by place in the game's whole range

    double win_rate() const { return games == 0 ? 0 : static_cast<double>(wins) / games; }
    std::optional<Style> main_style() const;
};

// Over all shelves if none is named. Games still being played are passed over.
// It carries on from `stats`, which are those of earlier games.
VaultStats vault_stats(std::span<const VaultGame> games, std::optional<Shelf> shelf = {},
                       VaultStats stats = {});
// Dailies won on consecutive days, up to today, or up to yesterday while today's is undecided.
int daily_streak(std::span<const VaultGame> games, int today);

}  // namespace sg
