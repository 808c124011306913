// Ranges, presets, par, and what a player can choose for a game.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/range.hpp"

namespace sg {

// Returns the number of guesses that binary search needs in the worst case.
int par_for(int numbers);
// Returns how many guesses the on-screen history strip shows.
int strip_length(int numbers);

enum class VaultKind : std::uint8_t { Classic, Liar, Daily };
enum class Preset : std::uint8_t { Easy, Medium, Hard, Extreme, Custom };

inline constexpr std::array all_vault_kinds{VaultKind::Classic, VaultKind::Liar, VaultKind::Daily};
inline constexpr std::array all_presets{Preset::Easy, Preset::Medium, Preset::Hard, Preset::Extreme,
                                        Preset::Custom};
inline constexpr auto vault_kind_ids = std::to_array<std::string_view>({"classic", "liar", "daily"});
inline constexpr auto preset_ids =
    std::to_array<std::string_view>({"easy", "medium", "hard", "extreme", "custom"});

constexpr std::string_view id_of(VaultKind kind) {
    return vault_kind_ids[static_cast<int>(kind)];
}
constexpr std::string_view id_of(Preset preset) {
    return preset_ids[static_cast<int>(preset)];
}

// Options for the classic game only. The Liar and the Daily are the same for everyone.
struct VaultOptions {
    static constexpr Range lows{1, 999};
    static constexpr Range highs{10, 1000};
    static constexpr Range attempt_limits{3, 20};
    static constexpr int automatic = 0;

    Preset preset = Preset::Medium;
    Range range{1, 100};
    int attempts = 7;  // `automatic` means par
    bool hints = true;
    bool dynamic = true;
    bool countdown = true;  // applies only with dynamic difficulty

    // Returns a copy with the preset applied. Custom leaves the range and attempts unchanged.
    VaultOptions with_preset(Preset chosen) const;
    // Each `with_` function below sets the preset to Custom, clamps to the limits, and keeps low below high.
    VaultOptions with_low(int low) const;
    VaultOptions with_high(int high) const;
    // A count below the minimum selects `automatic`.
    VaultOptions with_attempts(int count) const;
    // Clamps every option to its limits. For options read from a file.
    VaultOptions made_valid() const;

    bool operator==(const VaultOptions&) const = default;
};

}  // namespace sg
