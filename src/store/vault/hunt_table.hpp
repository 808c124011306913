// Set the safe in the save: its rounds, their totals, and the plan that is sealed for the next round.
#pragma once

#include <optional>
#include <vector>

#include "core/vault/hunt/hunt.hpp"
#include "store/save/database.hpp"

namespace sg {

struct SavedHunts {
    std::vector<HuntRound> recent;  // as many as the hunter remembers, oldest first
    HuntTotals totals;
    std::optional<SealedPlan> next;
};

// Adds the round, and counts it in the totals.
void save_hunt_round(Database& db, const HuntRound& round, Timestamp at);
void save_next_hunt(Database& db, const SealedPlan& next);
SavedHunts load_hunts(Database& db);

}  // namespace sg
