#include "ports/windows/win32/known_folder.hpp"
#include "ports/windows/win32/program_folder.hpp"
#include "store/files/folders.hpp"

namespace sg {

// Local and not Roaming, which may be on a network share, where SQLite's locks are not reliable.
Folders usual_player_folders() {
    const std::filesystem::path app_data = win32::known_folder(FOLDERID_LocalAppData);
    if (app_data.empty())
        throw std::runtime_error("this user has no AppData folder; name one with --data-dir");
    return {app_data / "Second Guess", app_data / "Second Guess"};
}

std::filesystem::path asset_folder() {
    return win32::program_folder() / "assets";
}

}  // namespace sg
