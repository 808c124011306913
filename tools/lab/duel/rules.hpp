// The `rules` command: checks a rule set, and prints who beats whom.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>

namespace sg::lab {

// `name` is a file, or a set that the game would find. Throws std::runtime_error for a faulty one.
void print_rules(const std::string& name, const std::filesystem::path& data_dir, bool json,
                 std::ostream& out);

}  // namespace sg::lab
