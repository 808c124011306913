// What each system does in its own way to a file. Each port implements it.
#pragma once

#include <filesystem>
#include <system_error>

namespace sg {

// These two create an empty folder or file that only its owner can read. One that exists is left as it is,
// and is no error.
std::error_code make_owner_only_folder(const std::filesystem::path& path);
std::error_code make_owner_only_file(const std::filesystem::path& path);

// Waits until a file, or the names in a folder, are on the disk.
std::error_code flush_to_disk(const std::filesystem::path& path);

// True if the disk, or the user's share of it, is full.
bool means_disk_full(std::error_code error);

}  // namespace sg
