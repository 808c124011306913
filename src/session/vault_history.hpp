// The player's finished Vault games: the latest in hand, and statistics over all of them.
#pragma once

#include "core/stats/vault_stats.hpp"

namespace sg {

class SaveQueue;

class VaultHistory {
public:
    const std::vector<VaultGame>& latest() const { return latest_; }
    // Over all shelves if none is named.
    const VaultStats& stats(std::optional<Shelf> shelf) const;

    void add(const VaultGame& game);
    // Adds the saved games that are not among `loaded` to the statistics, between other disk work, so that
    // start-up does not wait for a long history.
    void count_the_rest(SaveQueue& saves, const std::vector<VaultGame>& loaded);

private:
    struct Totals {
        std::array<VaultStats, all_shelves.size()> by_shelf;
        VaultStats all;

        void add(std::span<const VaultGame> games);
    };

    std::vector<VaultGame> latest_;
    Totals totals_;
};

}  // namespace sg
