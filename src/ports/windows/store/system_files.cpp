#include "store/files/system_files.hpp"

#include "ports/windows/win32/handle.hpp"

// A new file inherits its folder's permissions, and Windows keeps other users out of a user's own folders.
namespace sg {
namespace {

win32::Handle open_to_write(const std::filesystem::path& path, DWORD if_missing) {
    return win32::own(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                  if_missing, FILE_ATTRIBUTE_NORMAL, nullptr));
}

}  // namespace

std::error_code make_owner_only_folder(const std::filesystem::path& path) {
    if (CreateDirectoryW(path.c_str(), nullptr) || GetLastError() == ERROR_ALREADY_EXISTS) return {};
    return win32::last_error();
}

std::error_code make_owner_only_file(const std::filesystem::path& path) {
    const win32::Handle file = open_to_write(path, CREATE_NEW);
    return file || GetLastError() == ERROR_FILE_EXISTS ? std::error_code() : win32::last_error();
}

std::error_code flush_to_disk(const std::filesystem::path& path) {
    // Windows has no documented way to flush a folder. NTFS keeps a journal of renames.
    if (std::filesystem::is_directory(path)) return {};
    const win32::Handle file = open_to_write(path, OPEN_EXISTING);
    return file && FlushFileBuffers(file.get()) ? std::error_code() : win32::last_error();
}

bool means_disk_full(std::error_code error) {
    return error == std::errc::no_space_on_device;
}

}  // namespace sg
