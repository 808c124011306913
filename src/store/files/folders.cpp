#include "store/files/folders.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

namespace sg {
namespace {

namespace fs = std::filesystem;

fs::path xdg_folder(const char* variable, const char* under_home) {
    // The XDG specification says to ignore an empty or relative value.
    const char* set = std::getenv(variable);
    if (set != nullptr && fs::path(set).is_absolute()) return fs::path(set) / "second-guess";
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0')
        throw std::runtime_error("HOME is not set; name a folder with --data-dir");
    return fs::path(home) / under_home / "second-guess";
}

void keep_others_out(const fs::path& path) {
    constexpr fs::perms others = fs::perms::group_all | fs::perms::others_all;
    std::error_code ignored;  // a read-only disk, or another user's file
    if ((fs::status(path, ignored).permissions() & others) != fs::perms::none)
        fs::permissions(path, others, fs::perm_options::remove, ignored);
}

}  // namespace

Folders player_folders(const fs::path& data_dir) {
    if (data_dir.empty())
        return {xdg_folder("XDG_DATA_HOME", ".local/share"), xdg_folder("XDG_CONFIG_HOME", ".config")};
    if (fs::exists(data_dir) && !fs::is_directory(data_dir))
        throw std::runtime_error("--data-dir: " + data_dir.string() + " is not a folder");
    return {data_dir, data_dir};
}

fs::path asset_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/second-guess";
}

void create_private_folder(const fs::path& path) {
    if (path.empty() || fs::is_directory(path)) return;
    create_private_folder(path.parent_path());
    if (mkdir(path.c_str(), S_IRWXU) != 0 && errno != EEXIST)
        throw std::system_error(errno, std::generic_category(), path.string());
}

void create_private_file(const fs::path& path) {
    create_private_folder(path.parent_path());
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0)
        close(file);
    else if (errno != EEXIST)
        throw std::system_error(errno, std::generic_category(), path.string());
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
