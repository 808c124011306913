#include "store/files/folders.hpp"

#include <stdexcept>

#include "store/files/system_files.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

void keep_others_out(const fs::path& path) {
    constexpr fs::perms others = fs::perms::group_all | fs::perms::others_all;
    std::error_code ignored;  // a read-only disk, or another user's file
    if ((fs::status(path, ignored).permissions() & others) != fs::perms::none)
        fs::permissions(path, others, fs::perm_options::remove, ignored);
}

}  // namespace

Folders player_folders(const fs::path& data_dir) {
    if (data_dir.empty()) return usual_player_folders();
    if (fs::exists(data_dir) && !fs::is_directory(data_dir))
        throw std::runtime_error("--data-dir: " + data_dir.string() + " is not a folder");
    return {data_dir, data_dir};
}

void create_private_folder(const fs::path& path) {
    if (path.empty() || fs::is_directory(path)) return;
    create_private_folder(path.parent_path());
    if (const std::error_code error = make_owner_only_folder(path))
        throw std::system_error(error, path.string());
}

void create_private_file(const fs::path& path) {
    create_private_folder(path.parent_path());
    if (const std::error_code error = make_owner_only_file(path))
        throw std::system_error(error, path.string());
}

void make_private(const Folders& folders) {
    std::error_code missing;
    if (folders.data != folders.config)
        for (const fs::path& folder : {folders.data, folders.config}) keep_others_out(folder);
    keep_others_out(folders.settings());
    for (const fs::path& file : fs::directory_iterator(folders.data, missing))
        if (file.filename().string().starts_with(folders.save().filename().string())) keep_others_out(file);
    for (const fs::path& folder : {folders.profiles(), folders.exports()}) {
        keep_others_out(folder);
        for (const fs::path& file :
             fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied, missing))
            keep_others_out(file);
    }
}

}  // namespace sg
