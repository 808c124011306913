// The ladder, and how far back the Oracle may remember.
#pragma once

#include <string>
#include <vector>

#include "core/duel/match.hpp"
#include "store/database.hpp"

namespace sg {

void save_beaten(Database& db, const std::string& opponent, Timestamp at);
std::vector<std::string> load_beaten(Database& db);

// Hides all rounds so far from the Oracle. They stay in the history.
void forget_rounds(Database& db);
// The last `most` rounds since then, oldest first.
std::vector<Round> load_remembered(Database& db, int most);

}  // namespace sg
