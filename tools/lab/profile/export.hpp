// The `export` command: a profile's history as CSV and JSON files.
#pragma once

#include <filesystem>
#include <ostream>

#include "lab/profile/save_choice.hpp"

namespace sg::lab {

// Makes a new folder in `parent`, or in the game's exports folder if `parent` is empty.
void export_history(ChosenSave& save, const std::filesystem::path& parent, bool json, std::ostream& out);

}  // namespace sg::lab
