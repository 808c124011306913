#include "store/files/atomic_file.hpp"

#include <fstream>
#include <random>

#include "core/failure.hpp"
#include "store/files/folders.hpp"
#include "store/files/system_files.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

void flush_or_throw(const fs::path& path) {
    if (const std::error_code error = flush_to_disk(path)) throw std::system_error(error, path.string());
}

// True for PREFIX*.NUMBER.new, and for the journal that SQLite may keep beside it.
bool is_temporary_name(std::string_view name, std::string_view prefix) {
    if (!name.starts_with(prefix)) return false;
    name.remove_prefix(prefix.size());
    const std::size_t end = name.rfind(".new");
    if (end == std::string_view::npos) return false;
    const std::size_t dot = name.substr(0, end).find_last_not_of("0123456789");
    return dot != std::string_view::npos && dot + 1 < end && name[dot] == '.';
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
        for (const fs::path& file : fs::directory_iterator(temporary_)) flush_or_throw(file);
    flush_or_throw(temporary_);
    fs::rename(temporary_, target_);
    flush_or_throw(target_.parent_path());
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
    for (const fs::directory_entry& entry : fs::directory_iterator(prefix.parent_path()))
        if (is_temporary_name(entry.path().filename().string(), prefix.filename().string()) &&
            entry.last_write_time() < stale)
            fs::remove_all(entry.path());
} catch (const std::exception&) {
    return;  // Stale files do no harm, and the next launch tries again.
}

}  // namespace sg
