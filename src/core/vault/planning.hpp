// Sets up a game (dynamic difficulty, the secret and the lie), and applies option changes to a game in
// progress.
#pragma once

#include <chrono>
#include <span>

#include "core/rng.hpp"
#include "core/vault/game.hpp"

namespace sg {

// `earlier` is the player's finished games of every kind, oldest first. The caller sets the id and the start
// time.
VaultGame plan_classic(const VaultOptions& options, std::span<const VaultGame> earlier, Rng& rng);
VaultGame plan_liar(Rng& rng);
// The Daily is the same for every player on that day.
VaultGame plan_daily(std::chrono::sys_days day);

// Applies changed options to a classic game in progress: hints, the countdown, and attempts if at least one
// would be left. Marks the game as custom if anything changed. A preset's range and attempts apply from the
// next game.
void retune(VaultGame& game, const VaultOptions& before, const VaultOptions& after,
            std::span<const VaultGame> earlier);
// True if `options` differ from the current game's terms, so that they take effect only in the next game.
bool options_wait(const VaultTerms& terms, const VaultOptions& options);
// Marks the game as custom. The difficulty stops rising where it would leave no attempt. A Daily never
// changes.
void set_difficulty(VaultGame& game, int percent);

}  // namespace sg
