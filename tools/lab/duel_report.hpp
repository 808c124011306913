// The Duel part of `stats`: the sum over all rule sets, and then each.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <ostream>

#include "store/database.hpp"

namespace sg::lab {

nlohmann::ordered_json duel_json(Database& db);
void print_duel(Database& db, std::ostream& out);

}  // namespace sg::lab
