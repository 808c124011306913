// The `export` command: a profile's history as CSV and JSON files.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>

namespace sg::lab {

struct ExportRequest {
    std::filesystem::path data_dir;
    std::string profile;
    std::filesystem::path into;  // the game's own exports folder if empty
};

void export_history(const ExportRequest& request, bool json, std::ostream& out);

}  // namespace sg::lab
