// Finds the rule sets on this machine: the shipped ones, and the player's.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/duel/rule_set.hpp"
#include "core/notice.hpp"

namespace sg {

inline constexpr int most_player_rule_sets = 32;

// Loads classic, then the other built-in sets, then the player's in file name order. A faulty file adds a
// notice.
std::vector<SharedRules> load_rule_sets(const std::filesystem::path& player_folder, Notices& notices);
// Returns the rule set that `name` means: an id in `sets`, else a file's path, else a file in
// `player_folder`. A set loaded from a file is added to `sets`. Throws std::runtime_error if nothing matches
// or the file is faulty.
SharedRules pick_rule_set(std::vector<SharedRules>& sets, const std::string& name,
                          const std::filesystem::path& player_folder);

}  // namespace sg
