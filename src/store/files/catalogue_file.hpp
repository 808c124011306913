// Loads one language's words from the TOML files that hold every language side by side.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace sg {

// Maps each ID to the string at the key ID.LANGUAGE, over all files in `folder`. Throws std::runtime_error
// with the file, line and reason.
std::map<std::string, std::string, std::less<>> load_catalogue(const std::filesystem::path& folder,
                                                               const std::string& language);

}  // namespace sg
