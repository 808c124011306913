// The game's modes.
#pragma once

#include <cstdint>

namespace sg {

enum class Mode : std::uint8_t { Duel, Vault, Gauntlet, Versus, Race, Tournament, Online };

// Against another person nothing may be tuned, and each pick is secret.
constexpr bool is_multiplayer(Mode mode) {
    return mode != Mode::Duel && mode != Mode::Vault && mode != Mode::Gauntlet;
}

}  // namespace sg
