// The save's tables that belong to no mode: awards, and memos such as the text last entered in a field.
#pragma once

#include <map>
#include <string>

#include "core/duel/match.hpp"
#include "store/save/database.hpp"

namespace sg {

void save_memo(Database& db, const std::string& key, const std::string& text);
std::map<std::string, std::string> load_memos(Database& db);

// Saves the achievement. If it is already saved, its original time is kept.
void save_achievement(Database& db, const std::string& id, Timestamp at);
std::map<std::string, Timestamp, std::less<>> load_achievements(Database& db);

}  // namespace sg
