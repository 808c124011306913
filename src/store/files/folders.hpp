// Where saves, settings and assets live, and who may read them.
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

// Each port implements these two: where its system keeps a user's files, and where the game's own are.
Folders usual_player_folders();
std::filesystem::path asset_folder();

// Returns the usual folders, or `data_dir` for both data and settings if it is given. Throws if `data_dir` is
// a file.
Folders player_folders(const std::filesystem::path& data_dir);

// These two create a folder or a file that only its owner can read, and any missing parent. They leave an
// existing one unchanged, and throw std::system_error on failure.
void create_private_folder(const std::filesystem::path& path);
void create_private_file(const std::filesystem::path& path);

// Stops other users from reading existing saves, settings and exports, such as restored backups. Does not
// change the --data-dir folder itself, which may hold other files.
void make_private(const Folders& folders);

}  // namespace sg
