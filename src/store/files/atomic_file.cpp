#include "store/files/atomic_file.hpp"
#include "core/failure.hpp"

#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

#include <fstream>
#include <random>

#include "store/files/folders.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

void flush_to_disk(const fs::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    // EINVAL comes from file systems that cannot flush a folder.
    const int error = file < 0 || (fsync(file) != 0 && errno != EINVAL) ? errno : 0;
    if (file >= 0) close(file);
    if (error != 0) throw std::system_error(error, std::generic_category(), path.string());
}

}  // namespace

// The temporary name uses a random number. A process id would not be unique, because sandboxes reuse it.
AtomicFile::AtomicFile(const fs::path& target, Kind kind)
    : target_(fs::weakly_canonical(fs::absolute(target))),
      temporary_(target_.string() + "." + std::to_string(std::random_device()()) + ".new") {
    if (fs::is_symlink(target_))
        throw FailureError({Cause::BrokenLink}, target.string() + " links to a missing file");
    kind == Kind::File ? create_private_file(temporary_) : create_private_folder(temporary_);
}

AtomicFile::~AtomicFile() {
    std::error_code ignored;
    fs::remove_all(temporary_, ignored);
}

void AtomicFile::commit() const {
    if (fs::is_directory(temporary_))
        for (const fs::path& file : fs::directory_iterator(temporary_)) flush_to_disk(file);
    flush_to_disk(temporary_);
    fs::rename(temporary_, target_);
    flush_to_disk(target_.parent_path());
}

void replace_file(const fs::path& path, std::string_view content) {
    remove_stale_temporaries(path);
    const AtomicFile file(path);
    if (!(std::ofstream(file.temporary(), std::ios::binary) << content << std::flush))
        throw std::system_error(errno, std::generic_category(), path.string());
    file.commit();
}

void remove_stale_temporaries(const fs::path& prefix) noexcept try {
    const auto stale = fs::file_time_type::clock::now() - temporary_file_lifetime;
    const std::string pattern = prefix.filename().string() + "*.[0-9]*.new*";
    for (const fs::directory_entry& entry : fs::directory_iterator(prefix.parent_path()))
        if (fnmatch(pattern.c_str(), entry.path().filename().c_str(), 0) == 0 &&
            entry.last_write_time() < stale)
            fs::remove_all(entry.path());
} catch (const std::exception&) {
    return;  // Stale files do no harm, and the next launch tries again.
}

}  // namespace sg
