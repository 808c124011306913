// Sets up a game: dynamic difficulty, the secret and the lie; and applies changes to one under way.
#pragma once

#include <chrono>
#include <span>

#include "core/rng.hpp"
#include "core/vault/game.hpp"

namespace sg {

// `earlier` is the player's finished games of every kind, oldest first. The id and the start are left to the
// caller.
VaultGame plan_classic(const VaultOptions& options, std::span<const VaultGame> earlier, Rng& rng);
VaultGame plan_liar(Rng& rng);
// The same for everyone on that day.
VaultGame plan_daily(std::chrono::sys_days day);

// Gives a classic game under way the changes that can apply to it (attempts, as long as one is left; hints;
// the countdown), and marks it custom if any did. A preset's attempts wait for the next game, with its range.
void retune(VaultGame& game, const VaultOptions& before, const VaultOptions& after,
            std::span<const VaultGame> earlier);
// Whether the options ask for something that a classic game on these terms does not have.
bool options_wait(const VaultTerms& terms, const VaultOptions& options);

}  // namespace sg
