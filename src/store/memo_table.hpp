// Small things that a player should not have to enter twice: names, an address, a room's code.
#pragma once

#include <map>
#include <string>

#include "store/database.hpp"

namespace sg {

void save_memo(Database& db, const std::string& key, const std::string& text);
std::map<std::string, std::string> load_memos(Database& db);

}  // namespace sg
