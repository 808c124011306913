#include "store/profile/vault_columns.hpp"

#include <algorithm>

#include "core/vault/rules.hpp"
#include "core/vault/vault_stats.hpp"
#include "store/save/sql.hpp"
#include "store/vault/vault_table.hpp"

namespace sg {

VaultColumns::Values VaultColumns::of_game_at(Database& db, std::int64_t position) {
    const std::int64_t id = query_number(db, "SELECT id FROM vault_games WHERE position = ?", position);
    const auto game = std::ranges::find(page_, id, &VaultGame::id);
    VaultView view = game == page_.end() ? VaultView{} : view_of(*game);
    // The game is beyond the page, or was still being played when the page was loaded.
    if (!view.over()) {
        std::int64_t before = position - 1;
        page_ = load_vault_games_after(db, before);
        view = view_of(page_.at(0));
    }
    return {view.par, view.stars, finish_of(view) == Finish::SoundWin ? 1 : 0, trips_made(view),
            coins_paid(view)};
}

}  // namespace sg
