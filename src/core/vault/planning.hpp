// Sets up a game (dynamic difficulty, the secret and the lie), and applies option changes to a game in
// progress.
#pragma once

#include <chrono>
#include <span>

#include "core/rng.hpp"
#include "core/vault/game.hpp"
#include "core/vault/heist.hpp"

namespace sg {

// Sets up a classic game. `earlier` holds the player's finished games of every kind, oldest first. The caller
// sets the id and the start time.
VaultGame plan_classic(const VaultOptions& options, std::span<const VaultGame> earlier, Rng& rng);
// Sets up free play under any law, without hints.
VaultGame plan_safe(const Law& law, Rng& rng, Range range = {});
// Sets up a heist's safe. The secret is never a sound opening, so that one lucky guess cannot earn every
// star.
VaultGame plan_heist(const HeistSafe& safe, Rng& rng);
// Returns the law of that day's Daily, which follows the weekday.
Law daily_law(std::chrono::sys_days day);
// Sets up that day's Daily, which is the same for every player.
VaultGame plan_daily(std::chrono::sys_days day);

// Applies changed options to a classic game in progress, and marks it as custom if that changes it. Hints and
// the countdown change at once. So does the number of attempts, unless none would be left or the range also
// changed. A new range waits for the next game.
void retune(VaultGame& game, const VaultOptions& before, const VaultOptions& after,
            std::span<const VaultGame> earlier);
// True if `options` differ from the current game's terms, so that they take effect only in the next game.
bool options_wait(const VaultTerms& terms, const VaultOptions& options);
// Sets the difficulty and marks the game as custom. Uses a lower value if `percent` would leave no attempt.
// Does nothing to a Daily.
void set_difficulty(VaultGame& game, int percent);

}  // namespace sg
