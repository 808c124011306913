// Ranges, presets, par, and what a player can choose for a game.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/range.hpp"

namespace sg {

// The guesses that halving needs at worst.
int par_for(int numbers);
// How many guesses the strip on screen keeps.
int strip_length(int numbers);

enum class VaultKind : std::uint8_t { Classic, Liar, Daily };
enum class Preset : std::uint8_t { Easy, Medium, Hard, Extreme, Custom };

inline constexpr std::array all_vault_kinds{VaultKind::Classic, VaultKind::Liar, VaultKind::Daily};
inline constexpr std::array all_presets{Preset::Easy, Preset::Medium, Preset::Hard, Preset::Extreme,
                                        Preset::Custom};

// classic, liar, daily; easy, medium, hard, extreme, custom.
std::string_view id_of(VaultKind kind);
std::string_view id_of(Preset preset);

// These shape the classic game only: the other two are the same for everyone.
struct VaultOptions {
    static constexpr Range lows{1, 999};
    static constexpr Range highs{10, 1000};
    static constexpr Range attempt_limits{3, 20};
    static constexpr int automatic = 0;

    Preset preset = Preset::Medium;
    Range range{1, 100};
    int attempts = 7;  // or automatic, for par
    bool hints = true;
    bool dynamic = true;
    bool countdown = true;  // a part of dynamic difficulty

    // Custom keeps the range and attempts as they are.
    VaultOptions with_preset(Preset chosen) const;
    // Each of these makes the preset Custom, and keeps within the limits with low under high.
    VaultOptions with_low(int low) const;
    VaultOptions with_high(int high) const;
    // One under the least gives automatic.
    VaultOptions with_attempts(int count) const;
    // For options read from a file: within every limit.
    VaultOptions made_valid() const;

    bool operator==(const VaultOptions&) const = default;
};

}  // namespace sg
