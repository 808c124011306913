// Vault games and options in the save.
#pragma once

#include <vector>

#include "core/vault/game.hpp"
#include "store/database.hpp"

namespace sg {

// Replaces the saved state of the game, unless another copy of the program has already finished it.
void save_vault_game(Database& db, const VaultGame& game, bool finished);
// Finished or not, oldest first.
std::vector<VaultGame> load_vault_games(Database& db);

void save_vault_options(Database& db, const VaultOptions& options);
VaultOptions load_vault_options(Database& db);

}  // namespace sg
