// The saved ladder progress, and the point from which the Oracle may remember rounds.
#pragma once

#include <string>
#include <vector>

#include "core/duel/match.hpp"
#include "store/duel/record_book.hpp"

namespace sg {

void save_beaten(Database& db, std::int64_t book_row, const std::string& opponent, Timestamp at);
std::vector<std::string> load_beaten(Database& db, const RecordBook& book = {});

// Hides all rounds so far, of every rule set, from the Oracle. They stay in the history.
void forget_rounds(Database& db);
// Returns how many rounds were played since the Oracle was last told to forget.
int count_unforgotten(Database& db, const RecordBook& book = {});
// Loads the last `most` rounds that the Oracle has not been told to forget, oldest first.
std::vector<Round> load_remembered(Database& db, int most, const RecordBook& book = {});

}  // namespace sg
