// The saved online rounds, and the seats that the player can rejoin after a restart.
#pragma once

#include <optional>
#include <string>

#include "core/duel/duel_stats.hpp"
#include "store/save/database.hpp"

namespace sg {

struct OnlineRound {
    std::string match_id;
    int seat = 0;
    int number = 0;  // from 1 in each match
    Timestamp at;
    std::string rules;
    Format format = Format::BestOf3;
    std::string rival;
    std::string mine;  // this and `theirs` are gesture ids
    std::string theirs;
    Outcome outcome = Outcome::Draw;
};

struct OnlineSeat {
    std::int64_t id = 0;
    Timestamp at;         // when the player was last known to hold the seat
    std::string address;  // the room's invitation, which also holds the server's key
    std::string ticket;
};

// Saves the round. Saving the same round again changes nothing.
void save_online_round(Database& db, const OnlineRound& round);
Tally load_online_tally(Database& db);

// Saves the seat, and deletes seats that were abandoned more than a day earlier.
void save_online_seat(Database& db, const OnlineSeat& seat);
void touch_online_seat(Database& db, std::int64_t id, Timestamp at);
void delete_online_seat(Database& db, std::int64_t id);
// Loads the seat with that id, or the most recent seat if no id is given.
std::optional<OnlineSeat> load_online_seat(Database& db, std::optional<std::int64_t> id = {});

}  // namespace sg
