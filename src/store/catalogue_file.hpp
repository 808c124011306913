// Loads a translation catalogue from TOML.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace sg {

// Every string in the file under its dotted id. Throws std::runtime_error with file, line and reason.
std::map<std::string, std::string, std::less<>> load_catalogue(const std::filesystem::path& path);

}  // namespace sg
