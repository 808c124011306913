// Guests, evenings and their games in the save.
#pragma once

#include "core/party/evening.hpp"
#include "store/save/database.hpp"

namespace sg {

// A game as its row holds it.
struct SavedPartyGame {
    int evening = 1;
    PartyGame game;      // without its rules, rounds and stakes
    std::string rules;   // the rule set's source text; empty for a race
    std::string throws;  // two letters for each round, one for each seat; 'a' is the first gesture
    std::string stakes;  // each stake's id, with a spotlight's gesture after a colon, and then a space
};

struct SavedParty {
    static constexpr int most_games = 2000;

    std::vector<Guest> guests;
    int evening = 1;                    // the number of the one under way
    std::vector<SavedPartyGame> games;  // the latest of this evening and the one before, oldest first
};

void save_guest(Database& db, const Guest& guest);
void save_evening(Database& db, int number);
// Adds the game, or replaces an earlier state of it.
void save_party_game(Database& db, int evening, const PartyGame& game);
SavedParty load_party(Database& db);
// Returns the game with its rounds. Throws if they cannot be read under these rules.
PartyGame with_rounds(const SavedPartyGame& saved, const SharedRules& rules);

}  // namespace sg
