// Where saves, settings and assets live.
#pragma once

#include <filesystem>

namespace sg {

struct Folders {
    std::filesystem::path data;
    std::filesystem::path config;

    std::filesystem::path save() const { return data / "save.db"; }
    std::filesystem::path profiles() const { return data / "profiles"; }
    std::filesystem::path exports() const { return data / "exports"; }
    std::filesystem::path settings() const { return config / "settings.toml"; }
    std::filesystem::path rules() const { return config / "rules"; }
};

// The XDG folders, or `data_dir` for both data and settings if it is given. Throws if `data_dir` is a file.
Folders player_folders(const std::filesystem::path& data_dir);
// share/second-guess, beside the running program's bin folder.
std::filesystem::path asset_folder();

}  // namespace sg
