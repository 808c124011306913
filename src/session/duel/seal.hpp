// Proof that a throw was fixed in advance: its salted SHA-256.
#pragma once

#include "core/duel/match.hpp"

namespace sg {

// The hash is that of "SALT:GESTURE". The salt comes from the operating system and not the seed, which is on
// show.
Seal seal_throw(std::string_view gesture_id);

}  // namespace sg
