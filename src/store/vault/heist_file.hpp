// Reads the heist's buildings and safes from their TOML file.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/vault/heist.hpp"

namespace sg {

class TomlField;

// All three throw FailureError, which names the file and the line. `read_safe` reads a table's law, range and
// spare.
HeistSafe read_safe(const TomlField& entry);
Heist parse_heist(std::string_view text, const std::filesystem::path& path);
Heist read_heist(const std::filesystem::path& path);

}  // namespace sg
