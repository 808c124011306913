// Finds the rule sets on this machine: the shipped ones, and the player's.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/duel/rule_set.hpp"
#include "core/notice.hpp"

namespace sg {

inline constexpr int most_player_rule_sets = 32;

// Classic first, then the other shipped ones, then the folder's by file name. A faulty file gives a notice.
std::vector<SharedRules> load_rule_sets(const std::filesystem::path& player_folder, Notices& notices);
// For a command line: the id of one of `sets`, or a file, which may be in the player's folder. A new set is
// added to them. Throws std::runtime_error if there is none, or it is faulty.
SharedRules pick_rule_set(std::vector<SharedRules>& sets, const std::string& name,
                          const std::filesystem::path& player_folder);

}  // namespace sg
