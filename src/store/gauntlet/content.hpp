// Loads Gauntlet's content from a folder of TOML files.
#pragma once

#include <filesystem>

#include "core/gauntlet/content.hpp"

namespace sg::gauntlet {

// The functions below throw FailureError, with the message "FILE: cause" or "FILE:LINE: reason".
Content load_content(const std::filesystem::path& folder);
// Loads affixes.toml and skills.toml alone.
Content load_skills(const std::filesystem::path& folder);

}  // namespace sg::gauntlet
