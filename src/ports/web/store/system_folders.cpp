// page/files.js names the same folders.
#include "store/files/folders.hpp"

namespace sg {

Folders usual_player_folders() {
    return {"/player", "/player"};
}

std::filesystem::path asset_folder() {
    return "/share";
}

}  // namespace sg
