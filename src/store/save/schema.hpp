// The save's tables, as migrations from an empty database.
#pragma once

#include "store/save/database.hpp"

namespace sg {

int current_schema_version();
int schema_version_of(Database& db);
// Brings an empty or older save up to date, all or nothing. False if there was nothing to do.
bool migrate(Database& db, int target = current_schema_version());

}  // namespace sg
