// Loads Gauntlet's skills, affixes, enemies and acts from their TOML files.
#pragma once

#include <filesystem>

#include "core/gauntlet/content.hpp"

namespace sg::gauntlet {

// The text of the content files. A saved run keeps a copy, so that it resumes with the content that it
// started with.
struct ContentText {
    std::filesystem::path folder;  // only to name a file in a message
    std::string skills;
    std::string affixes;
    std::string enemies;
    std::string run;
};

// The functions below throw FailureError, with the message "FILE: cause" or "FILE:LINE: reason".
ContentText read_content(const std::filesystem::path& folder);
Content parse_content(const ContentText& text);

}  // namespace sg::gauntlet
