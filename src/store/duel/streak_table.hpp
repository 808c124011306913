// The saved leaderboard. A streak's row is updated after every win, so a crash cannot lose it.
#pragma once

#include <cstdint>
#include <vector>

#include "core/duel/duel_stats.hpp"
#include "store/duel/record_book.hpp"

namespace sg {

// Extends, starts or ends the current streak. Returns the id of the streak that the round added to, or 0.
std::int64_t advance_streak(Database& db, std::int64_t book_row, const Round& round, bool custom);
// Removes a match's wins from the streaks. Used when the match becomes custom.
void withdraw_from_streaks(Database& db, std::int64_t match_id);
void sign_streak(Database& db, const Streak& streak);
// Loads the best streaks, longest first. Streaks of equal length are in the order that they began.
std::vector<Streak> load_top_streaks(Database& db, const RecordBook& book = {});

}  // namespace sg
