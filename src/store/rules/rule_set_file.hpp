// Reads a rule set from its TOML file; docs/rule-sets.md describes the format.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/duel/rule_set.hpp"

namespace sg {

// Both throw FailureError: "FILE:LINE: reason".

// Does no I/O and leaves the art empty, so text from the network cannot name a local file. The path is
// only used in messages.
RuleSet parse_rule_set(std::string_view text, const std::filesystem::path& path);
// Also finds the art files that the set names, in the file's folder.
RuleSet load_rule_set(const std::filesystem::path& path);

// The shipped classic file, compiled in. No other text gives a set with classic's id.
std::string_view classic_rules_text();

}  // namespace sg
