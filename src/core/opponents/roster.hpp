// The list of computer opponents. An opponent's id also selects its texts and its face.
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

// True if the opponent knows the player's saved rounds. The others know only the rounds since launch.
constexpr bool remembers_player(std::string_view id) {
    return id == oracle_id || id == "double";
}

// Returns every opponent's id. The ladder's order is in ladder.hpp.
const std::vector<std::string>& opponent_ids();

// What an opponent does below full difficulty.
enum class OpponentType : std::uint8_t {
    ReadsPlayer,  // throws at random in some rounds, instead of predicting the player
    KeepsHabit,   // plays as usual, because random throws would make its habit harder to spot
};

// For an unknown id, the functions below throw std::invalid_argument, listing the valid ids.
OpponentType opponent_type_of(std::string_view id);
std::span<const Parameter> parameters_of(std::string_view id);
std::vector<int> usual_values(std::string_view id);
// Creates an opponent. `values` has one value for each of its parameters.
std::unique_ptr<Opponent> make_opponent(std::string_view id, const SharedRules& rules,
                                        std::span<const int> values);
std::unique_ptr<Opponent> make_opponent(std::string_view id, const SharedRules& rules = bare_classic_rules());

}  // namespace sg
