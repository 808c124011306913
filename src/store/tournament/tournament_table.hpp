// Tournaments in the save.
#pragma once

#include "core/tournament/bracket.hpp"
#include "store/save/database.hpp"

namespace sg {

struct SavedTournament {
    std::int64_t id = 0;
    TournamentSetup setup;    // without its rules
    std::string rules;        // their source
    std::string throws;       // two letters a round, by seat, from 'a'
    std::vector<int> podium;  // as Bracket::podium gives it; saved but not loaded
};

// Does nothing if the tournament is closed, or another copy of the game has played it further.
void save_tournament(Database& db, const SavedTournament& saved);
// Finished or abandoned, it stays in the history and is not resumed.
void close_tournament(Database& db, std::int64_t id);
// The newest tournament that is not closed.
std::optional<SavedTournament> load_tournament(Database& db);

}  // namespace sg
