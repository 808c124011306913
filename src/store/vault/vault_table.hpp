// Vault games and options in the save.
#pragma once

#include <vector>

#include "core/vault/game.hpp"
#include "core/vault/heist.hpp"
#include "store/save/database.hpp"

namespace sg {

// Replaces the saved state of the game, unless another copy of the program has already finished it. A win in
// the heist also saves its stars.
void save_vault_game(Database& db, const VaultGame& game, bool finished);
// Loads every game, finished or not, oldest first.
std::vector<VaultGame> load_vault_games(Database& db);

// Loads only the games needed to go on playing, oldest first: all unfinished games, all Dailies, and the
// latest 30 of free play under each law.
std::vector<VaultGame> load_current_vault_games(Database& db);
// Returns the next few games after `position`, and advances it. Empty at the end.
std::vector<VaultGame> load_vault_games_after(Database& db, std::int64_t& position);

HeistStars load_heist_stars(Database& db);

void save_vault_options(Database& db, const VaultOptions& options);
VaultOptions load_vault_options(Database& db);

}  // namespace sg
