// Reads a rule set from its TOML file; docs/rule-sets.md describes the format.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/duel/rule_set.hpp"

namespace sg {

// The next two functions throw FailureError, with the message "FILE:LINE: reason".

// Parses a rule set. Does no I/O and leaves the art empty, so text from the network cannot name a local file.
// The path is only used in messages.
RuleSet parse_rule_set(std::string_view text, const std::filesystem::path& path);
// Loads a rule set from a file, and finds its art files in the same folder.
RuleSet load_rule_set(const std::filesystem::path& path);

// Returns the text of the classic rule set, which is compiled in. Only this text gives a set with the classic
// id.
std::string_view classic_rules_text();

}  // namespace sg
