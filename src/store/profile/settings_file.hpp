// settings.toml, read and changed a line at a time so that a player's own lines survive.
#pragma once

#include <filesystem>

#include "core/notice.hpp"
#include "core/settings.hpp"

namespace sg {

// The number of the line that set each key.
using SettingLines = std::map<std::string, int>;

// A bad line gives a notice and leaves its setting at the default. Never changes the file.
Settings load_settings(const std::filesystem::path& path, Notices& notices, SettingLines* lines = nullptr);
// Rewrites only the lines of settings that differ. Throws std::runtime_error on failure.
void save_settings(const std::filesystem::path& path, const Settings& before, const Settings& after);

}  // namespace sg
