// The game's opponents by id. An id also names the catalogue entries and the face.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/duel/rule_set.hpp"
#include "core/opponents/opponent.hpp"

namespace sg {

inline constexpr std::string_view default_opponent = "learning";
inline constexpr std::string_view oracle_id = "oracle";

// Up the ladder, from the easiest.
const std::vector<std::string>& opponent_ids();
// Throws std::invalid_argument, naming the choices, for an unknown id.
std::unique_ptr<Opponent> make_opponent(std::string_view id, const SharedRules& rules = bare_classic_rules());

}  // namespace sg
