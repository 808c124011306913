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

// The XDG folders, or `data_dir` for both data and settings if it is given. Throws if `data_dir` is a file.
Folders player_folders(const std::filesystem::path& data_dir);
// share/second-guess, beside the running program's bin folder.
std::filesystem::path asset_folder();

// These two also create any missing parent, leave an existing file or folder as it is, and throw
// std::system_error if the disk refuses.
void create_private_folder(const std::filesystem::path& path);
void create_private_file(const std::filesystem::path& path);

// Takes other users' access away from the saves, settings and exports that are already there, such as
// restored ones. A folder named with --data-dir may hold other things, so its own permissions stay.
void make_private(const Folders& folders);

}  // namespace sg
