// Vault's part of the `stats` and `history` commands.
#pragma once

#include <ostream>
#include <span>

#include "core/vault/game.hpp"
#include "core/vault/heist.hpp"
#include "lab/json.hpp"

namespace sg::lab {

// Each takes saved games, oldest first. Games under way are left out, as they would give their secrets away.
Json vault_json(std::span<const VaultGame> games, const HeistStars& heist_stars);
void print_vault(std::span<const VaultGame> games, std::ostream& out);
// Prints the `last` games, newest first.
void print_vault_history(std::span<const VaultGame> games, int last, bool json, std::ostream& out);

}  // namespace sg::lab
