// A simulated player's way across the map and through a vault.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"
#include "core/vault/position.hpp"

namespace sg::lab {

int best_lane(const gauntlet::RunView& view);
gauntlet::Move best_vault_move(const gauntlet::VaultStop& vault);

}  // namespace sg::lab
