// Ranges, presets, par, and what a player can choose for a game.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/range.hpp"
#include "core/vault/law.hpp"

namespace sg {

inline constexpr int most_stars = 3;

// Returns the number of guesses that binary search needs in the worst case.
int par_for(int numbers);
// Returns how many guesses the on-screen history strip shows.
int strip_length(int numbers);

// What a game is for. Any purpose can have any law.
enum class VaultPurpose : std::uint8_t { Free, Daily, Heist };
enum class Preset : std::uint8_t { Easy, Medium, Hard, Extreme, Custom };

inline constexpr std::array all_presets{Preset::Easy, Preset::Medium, Preset::Hard, Preset::Extreme,
                                        Preset::Custom};
inline constexpr auto vault_purpose_ids = std::to_array<std::string_view>({"free", "daily", "heist"});
inline constexpr auto preset_ids =
    std::to_array<std::string_view>({"easy", "medium", "hard", "extreme", "custom"});

constexpr std::string_view id_of(VaultPurpose purpose) {
    return vault_purpose_ids[static_cast<int>(purpose)];
}
constexpr std::string_view id_of(Preset preset) {
    return preset_ids[static_cast<int>(preset)];
}

// What a player picks: free play under a law, the Daily, or the heist.
struct VaultChoice {
    VaultPurpose purpose = VaultPurpose::Free;
    Law law;  // for free play only; a Daily and a heist's safe have their own

    bool operator==(const VaultChoice&) const = default;
};

inline constexpr VaultChoice classic_vault{};
inline constexpr VaultChoice liar_vault{.law = liar_law};
inline constexpr VaultChoice daily_vault{.purpose = VaultPurpose::Daily};
inline constexpr VaultChoice heist_vault{.purpose = VaultPurpose::Heist};

inline std::string id_of(const VaultChoice& choice) {
    return choice.purpose == VaultPurpose::Free ? id_of(choice.law) : std::string(id_of(choice.purpose));
}

// Options for free play. The range applies to every safe but the liar, and the rest to the classic safe only.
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
