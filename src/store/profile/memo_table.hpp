// Short texts by key: what a player last entered in a field, and which notices have been given.
#pragma once

#include <map>
#include <string>

#include "store/save/database.hpp"

namespace sg {

void save_memo(Database& db, const std::string& key, const std::string& text);
std::map<std::string, std::string> load_memos(Database& db);

}  // namespace sg
