// Rounds played online, apart from Duel's, and the seats that a restarted game may take again.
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
    std::string mine;  // gestures' ids
    std::string theirs;
    Outcome outcome = Outcome::Draw;
};

struct OnlineSeat {
    std::int64_t id = 0;
    Timestamp at;  // when it was last known to be held
    std::string address;
    std::string ticket;
};

// Saving the same round again changes nothing.
void save_online_round(Database& db, const OnlineRound& round);
Tally load_online_tally(Database& db);

// Also clears out seats that were abandoned more than a day before.
void save_online_seat(Database& db, const OnlineSeat& seat);
void touch_online_seat(Database& db, std::int64_t id, Timestamp at);
void delete_online_seat(Database& db, std::int64_t id);
// Loads the seat with that id, or the most recent seat if no id is given.
std::optional<OnlineSeat> load_online_seat(Database& db, std::optional<std::int64_t> id = {});

}  // namespace sg
