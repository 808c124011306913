// The leaderboard in the save. A streak's row grows win by win, so a kill cannot lose it.
#pragma once

#include <cstdint>
#include <vector>

#include "core/duel/duel_stats.hpp"
#include "store/duel/record_book.hpp"

namespace sg {

// Extends, starts or ends the running streak. Returns the id of the one that the round added to, or 0.
std::int64_t advance_streak(Database& db, std::int64_t book_row, const Round& round, bool custom);
// Takes back the wins of a match that has turned custom.
void withdraw_from_streaks(Database& db, std::int64_t match_id);
// Saves the streak's initials.
void sign_streak(Database& db, const Streak& streak);
// Longest first. Streaks of equal length are in the order that they began.
std::vector<Streak> load_top_streaks(Database& db, const RecordBook& book = {});

}  // namespace sg
