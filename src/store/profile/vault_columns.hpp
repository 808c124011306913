// The columns of the exported Vault games that SQL cannot give, because they need the game to be replayed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/vault/game.hpp"
#include "store/save/database.hpp"

namespace sg {

class VaultColumns {
public:
    static constexpr std::string_view table = "vault_games";
    static constexpr auto names =
        std::to_array<std::string_view>({"par", "stars", "sound", "trips", "coins"});
    // In the order of `names`. A value is empty if it does not apply under the game's law.
    using Values = std::array<std::optional<int>, names.size()>;

    // The game must be a finished one. Games are loaded a page at a time, so ask in order of position.
    Values of_game_at(Database& db, std::int64_t position);

private:
    std::vector<VaultGame> page_;
};

}  // namespace sg
