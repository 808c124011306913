// Proof that a throw was fixed in advance: its salted SHA-256.
#pragma once

#include "core/duel/match.hpp"

namespace sg {

// Hashes "SALT:GESTURE". The salt comes from the operating system, because the player can see the seed.
Seal seal_throw(std::string_view gesture_id);

}  // namespace sg
