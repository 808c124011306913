// Commits the machine to a choice before the player moves.
#pragma once

#include <string>

#include "core/duel/match.hpp"

namespace sg {

// Hashes "SALT:CHOICE" with SHA-256. The salt comes from the operating system, because the player can see the
// seed.
Seal seal_choice(const std::string& choice);
// Returns the SHA-256 of "SALT:CHOICE", in hexadecimal.
std::string seal_hash(const std::string& salt, const std::string& choice);

}  // namespace sg
