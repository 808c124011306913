// The `stats` command: a save's records for people and for scripts.
#pragma once

#include <filesystem>
#include <ostream>

namespace sg::lab {

void print_stats(const std::filesystem::path& data_dir, bool json, std::ostream& out);

}  // namespace sg::lab
