// Duel rounds and their running totals in the save.
#pragma once

#include <cstdint>
#include <vector>

#include "core/duel/duel_stats.hpp"
#include "core/duel/match.hpp"
#include "store/duel/record_book.hpp"

namespace sg {

// A match as it stood after one of its rounds.
struct SavedMatch {
    std::int64_t id = 0;
    std::uint64_t seed = 0;
    Match match;
    RecordBook book;
};

// Adds to what is in the save, not to what this process last saw: another copy may be playing too.
void save_round(Database& db, const SavedMatch& saved, const Round& round);
DuelStats load_duel_stats(Database& db, const RecordBook& book = {});
DuelSplits load_duel_splits(Database& db, const RecordBook& book = {});
// Counts the rounds of all rule sets.
int count_rounds(Database& db);
// Newest first, leaving out the newest `skip`.
std::vector<Round> load_rounds(Database& db, int skip, int count, const RecordBook& book = {});

struct BookedRound {
    RecordBook book;
    Round round;
    std::int64_t id = 0;
};
// A page of the rounds of all rule sets, newest first. Pass the last round's id to get the next page.
std::vector<BookedRound> load_rounds_before(Database& db, std::int64_t id, int count);

}  // namespace sg
