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

// Saves the round, and adds it to the totals stored in the save. Cached totals are not used, because another
// running copy of the game may have changed the save.
void save_round(Database& db, const SavedMatch& saved, const Round& round);
DuelStats load_duel_stats(Database& db, const RecordBook& book = {});
DuelSplits load_duel_splits(Database& db, const RecordBook& book = {});
// Counts the rounds of all rule sets.
int count_rounds(Database& db);
// Loads up to `count` rounds, newest first, after skipping the newest `skip`.
std::vector<Round> load_rounds(Database& db, int skip, int count, const RecordBook& book = {});

struct UnfinishedMatch {
    std::int64_t id = 0;
    Match match;
    std::vector<Round> rounds;  // oldest first
};
// Loads the last match played under this rule set, if it can be resumed.
std::optional<UnfinishedMatch> load_unfinished(Database& db, const RecordBook& book = {});
// After this, the match cannot be resumed unless it gets another round.
void close_match(Database& db, std::int64_t id);

struct BookedRound {
    RecordBook book;
    Round round;
    std::int64_t id = 0;
};
// Loads a page of rounds from all rule sets, newest first. Pass the last round's id to get the next page.
std::vector<BookedRound> load_rounds_before(Database& db, std::int64_t id, int count);

}  // namespace sg
