// The `stats` command: a save's records for people and for scripts.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>

#include "core/duel/match.hpp"

namespace sg::lab {

// ISO 8601.
std::string utc_text(Timestamp at);

void print_stats(const std::filesystem::path& data_dir, bool json, std::ostream& out,
                 std::string_view profile = {});

}  // namespace sg::lab
