// Tournaments in the save.
#pragma once

#include "core/tournament/bracket.hpp"
#include "store/save/database.hpp"

namespace sg {

struct SavedTournament {
    std::int64_t id = 0;
    TournamentSetup setup;    // without its rules
    std::string rules;        // the rule set's source text
    std::string throws;       // two letters for each round, one for each seat; 'a' is the first gesture
    std::vector<int> podium;  // as Bracket::podium gives it; saved but not loaded
};

// Saves the tournament, unless it is closed or another running copy of the game has played it further.
void save_tournament(Database& db, const SavedTournament& saved);
// Marks a finished or abandoned tournament as closed. It stays in the history, but is never resumed.
void close_tournament(Database& db, std::int64_t id);
// Loads the newest tournament that is not closed.
std::optional<SavedTournament> load_tournament(Database& db);

}  // namespace sg
