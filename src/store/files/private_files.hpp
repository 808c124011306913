// Files and folders that only their owner can read.
#pragma once

#include <filesystem>

#include "store/files/folders.hpp"

namespace sg {

// These two also create any missing parent, leave an existing file or folder as it is, and throw
// std::system_error if the disk refuses.
void create_private_folder(const std::filesystem::path& path);
void create_private_file(const std::filesystem::path& path);

// Takes other users' access away from the saves, settings and exports that are already there, such as
// restored ones. A folder named with --data-dir may hold other things, so its own permissions stay.
void make_private(const Folders& folders);

}  // namespace sg
