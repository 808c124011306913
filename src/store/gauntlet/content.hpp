// Loads Gauntlet's skills, affixes, enemies and acts from their TOML files.
#pragma once

#include <filesystem>

#include "core/gauntlet/content.hpp"

namespace sg::gauntlet {

// The files as text. A saved run keeps these, and so resumes under the numbers that it began with.
struct ContentText {
    std::filesystem::path folder;  // only to name a file in a message
    std::string skills;
    std::string affixes;
    std::string enemies;
    std::string run;
};

// Each throws FailureError: "FILE: cause", or "FILE:LINE: reason".
ContentText read_content(const std::filesystem::path& folder);
Content parse_content(const ContentText& text);

}  // namespace sg::gauntlet
