// Reads and edits settings.toml line by line, so that lines added by the player are kept.
#pragma once

#include <filesystem>

#include "core/notice.hpp"
#include "core/settings.hpp"

namespace sg {

// The number of the line that set each key.
using SettingLines = std::map<std::string, int>;

// Loads the settings without changing the file. A bad line adds a notice, and its setting keeps the default.
Settings load_settings(const std::filesystem::path& path, Notices& notices, SettingLines* lines = nullptr);
// Rewrites only the lines of settings that differ. Throws std::runtime_error on failure.
void save_settings(const std::filesystem::path& path, const Settings& before, const Settings& after);

}  // namespace sg
