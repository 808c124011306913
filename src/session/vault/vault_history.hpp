// The player's finished Vault games: the latest in memory, and statistics over all of them.
#pragma once

#include "core/vault/vault_stats.hpp"

namespace sg {

class SaveQueue;

class VaultHistory {
public:
    const std::vector<VaultGame>& latest() const { return latest_; }
    // Returns the statistics of one group, or of all games if `group` is empty.
    const VaultStats& stats(std::optional<StatsGroup> group) const;

    void add(const VaultGame& game);
    // Remembers which games were loaded at the start, finished or not, oldest first.
    void note_loaded(const std::vector<VaultGame>& games);
    // Adds the older saved games to the statistics, in the background, so that a long history does not slow
    // start-up. Only the first call does anything.
    void count_the_rest(SaveQueue& saves);

private:
    struct Totals {
        std::array<VaultStats, all_stats_groups.size()> by_group;
        VaultStats all;

        void add(std::span<const VaultGame> games);
    };

    std::vector<VaultGame> latest_;
    Totals totals_;
    std::vector<std::int64_t> loaded_ids_;
};

}  // namespace sg
