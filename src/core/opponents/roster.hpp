// The game's opponents by id. An id also names the catalogue entries and the face.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/duel/rule_set.hpp"
#include "core/opponents/opponent.hpp"
#include "core/opponents/parameter.hpp"

namespace sg {

inline constexpr std::string_view default_opponent = "learning";
inline constexpr std::string_view oracle_id = "oracle";

// Up the ladder, from the easiest.
const std::vector<std::string>& opponent_ids();

// What an opponent does below full difficulty.
enum class Temper : std::uint8_t {
    ReadsPlayer,  // it reads the player in fewer rounds, and throws at random in the rest
    KeepsHabit,   // it plays as ever, because chance would only make its habit harder to read
};

// These throw std::invalid_argument, naming the choices, for an unknown id.
Temper temper_of(std::string_view id);
std::span<const Parameter> parameters_of(std::string_view id);
std::vector<int> usual_values(std::string_view id);
// `values` has one value for each of the opponent's parameters.
std::unique_ptr<Opponent> make_opponent(std::string_view id, const SharedRules& rules,
                                        std::span<const int> values);
std::unique_ptr<Opponent> make_opponent(std::string_view id, const SharedRules& rules = bare_classic_rules());

}  // namespace sg
