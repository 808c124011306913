// Moves the Gauntlet runs and the bestiary of release 0.1.0 to save format 8. That release saved a run as its
// moves, so this folder keeps just enough of its rules to replay them once. Only schema.cpp includes it.
#pragma once

#include "store/save/database.hpp"

namespace sg::release_0_1 {

// Call it after the SQL of format 8. It drops the old tables.
void upgrade_gauntlet(Database& db);

}  // namespace sg::release_0_1
