#include "session/vault/vault_history.hpp"

#include <set>

#include "store/save/save_queue.hpp"
#include "store/vault/vault_table.hpp"

namespace sg {

void VaultHistory::Totals::add(std::span<const VaultGame> games) {
    all = vault_stats(games, std::nullopt, std::move(all));
    for (const StatsGroup group : all_stats_groups) {
        VaultStats& stats = by_group[static_cast<int>(group)];
        stats = vault_stats(games, group, std::move(stats));
    }
}

const VaultStats& VaultHistory::stats(std::optional<StatsGroup> group) const {
    return group ? totals_.by_group[static_cast<int>(*group)] : totals_.all;
}

void VaultHistory::add(const VaultGame& game) {
    latest_.push_back(game);
    totals_.add({&game, 1});
}

void VaultHistory::note_loaded(const std::vector<VaultGame>& games) {
    for (const VaultGame& game : games) loaded_ids_.push_back(game.id);
}

void VaultHistory::count_the_rest(SaveQueue& saves) {
    const std::vector<std::int64_t> loaded = std::exchange(loaded_ids_, {});
    if (loaded.empty()) return;
    const std::set<std::int64_t> known(loaded.begin(), loaded.end());
    // Stop at the newest game that was loaded at start-up. Later games were played in this Session and are
    // already counted.
    auto step = [this, known, newest = loaded.back(), older = Totals(),
                 position = std::int64_t{0}](Database& db) mutable -> SaveQueue::Reply {
        std::vector<VaultGame> games = load_vault_games_after(db, position);
        const auto end = std::ranges::find(games, newest, &VaultGame::id);
        const bool done = games.empty() || end != games.end();
        games.erase(end, games.end());
        std::erase_if(games, [&](const VaultGame& game) { return known.contains(game.id); });
        older.add(games);
        if (!done) return {};
        if (older.all.games == 0) return [] {};
        return [this, older] {
            totals_ = older;
            totals_.add(latest_);
        };
    };
    saves.run_in_background({std::move(step)});
}

}  // namespace sg
