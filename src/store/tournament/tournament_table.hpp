// Unfinished tournaments in the save.
#pragma once

#include "core/tournament/bracket.hpp"
#include "store/save/database.hpp"

namespace sg {

struct SavedTournament {
    std::int64_t id = 0;
    TournamentSetup setup;  // without its rules
    std::string rules;      // their source
    std::string throws;     // two letters a round, by seat, from 'a'
};

// If another copy of the game has taken it further, that stays.
void save_tournament(Database& db, const SavedTournament& saved);
void drop_tournament(Database& db, std::int64_t id);
// The one that was begun last.
std::optional<SavedTournament> load_tournament(Database& db);

}  // namespace sg
