// The `history` command: saved rounds, with the salt and hash that prove each was fair.
#pragma once

#include <filesystem>
#include <ostream>

namespace sg::lab {

void print_history(const std::filesystem::path& data_dir, int last, bool json, std::ostream& out,
                   std::string_view profile = {});

}  // namespace sg::lab
