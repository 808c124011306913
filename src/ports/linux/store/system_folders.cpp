#include <cstdlib>
#include <stdexcept>

#include "store/files/folders.hpp"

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

}  // namespace

Folders usual_player_folders() {
    return {xdg_folder("XDG_DATA_HOME", ".local/share"), xdg_folder("XDG_CONFIG_HOME", ".config")};
}

fs::path asset_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/second-guess";
}

}  // namespace sg
