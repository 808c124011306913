// The game's modes.
#pragma once

#include <cstdint>

namespace sg {

enum class Mode : std::uint8_t { Duel, Vault, Gauntlet, Versus, Race, Tournament, Online };

// True for modes played against another person. In them, picks are secret and the overlay cannot change the
// game.
constexpr bool is_multiplayer(Mode mode) {
    return mode != Mode::Duel && mode != Mode::Vault && mode != Mode::Gauntlet;
}

}  // namespace sg
