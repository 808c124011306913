// Dynamic difficulty: adjusts the next Vault game to the player's earlier games.
#pragma once

#include <span>

#include "core/vault/game.hpp"

namespace sg {

// Standard deviation of the secret's bell curve, as a fraction of the range.
inline constexpr double bell_sigma = 1.0 / 6;

// Returns the adjustments for the next game. `earlier` holds finished games of every kind, oldest first.
Adaptation adaptation_after(std::span<const VaultGame> earlier, Range full);
// Shrinks the range by lowering its high end.
Range shrunk(Range full, int steps);
int countdown_for(double seconds_per_guess);

}  // namespace sg
