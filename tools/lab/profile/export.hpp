// The `export` command: a profile's history as CSV and JSON files.
#pragma once

#include <filesystem>
#include <ostream>

#include "lab/profile/save_choice.hpp"

namespace sg::lab {

// With `parent` empty, into the game's own exports folder.
void export_history(const SaveChoice& choice, const std::filesystem::path& parent, bool json,
                    std::ostream& out);

}  // namespace sg::lab
