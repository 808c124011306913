// When each achievement was earned.
#pragma once

#include <map>
#include <string>

#include "core/duel/match.hpp"
#include "store/save/database.hpp"

namespace sg {

// An award that is already saved keeps its first time.
void save_achievement(Database& db, const std::string& id, Timestamp at);
std::map<std::string, Timestamp, std::less<>> load_achievements(Database& db);

}  // namespace sg
