// Adds the rule sets and art that a player has uploaded to their rules folder.
#pragma once

#include <filesystem>
#include <span>

namespace sg {

// True for the names of rule sets and of their art.
bool is_rule_file(const std::filesystem::path& file);

// Copies the files into `folder`, where they replace any of the same name. Throws, and copies nothing, if a
// rule set among them is faulty.
void import_rule_files(std::span<const std::filesystem::path> files, const std::filesystem::path& folder);

}  // namespace sg
