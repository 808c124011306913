#include "store/files/system_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace sg {
namespace {

std::error_code errno_unless(int harmless) {
    return {errno == harmless ? 0 : errno, std::generic_category()};
}

}  // namespace

std::error_code make_owner_only_folder(const std::filesystem::path& path) {
    return mkdir(path.c_str(), S_IRWXU) == 0 ? std::error_code() : errno_unless(EEXIST);
}

std::error_code make_owner_only_file(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) return errno_unless(EEXIST);
    close(file);
    return {};
}

std::error_code flush_to_disk(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return {errno, std::generic_category()};
    // EINVAL comes from file systems that cannot flush a folder.
    const std::error_code error = fsync(file) == 0 ? std::error_code() : errno_unless(EINVAL);
    close(file);
    return error;
}

bool means_disk_full(std::error_code error) {
    return error.value() == ENOSPC || error.value() == EDQUOT;
}

}  // namespace sg
