// Tells a sound save from a damaged or a newer one.
#pragma once

#include <stdexcept>

#include "store/save/database.hpp"

namespace sg {

struct DamagedSave : std::runtime_error {
    using runtime_error::runtime_error;
};
struct NewerSave : std::runtime_error {
    using runtime_error::runtime_error;
};

// Its version and its length, which take no longer to check as it grows.
void check_outline(Database& db);
// Every page.
void check_pages(Database& db);
// Whether this failure came of what the file holds, and not of the disk or of another copy of the game.
bool is_damage(const std::exception& error);

}  // namespace sg
