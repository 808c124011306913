#include "store/files/atomic_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <random>

namespace sg {
namespace {

namespace fs = std::filesystem;

// NAME.DIGITS.new, or its journal.
bool is_draft_name(std::string_view name) {
    if (name.ends_with("-journal")) name.remove_suffix(std::string_view("-journal").size());
    if (!name.ends_with(".new")) return false;
    name.remove_suffix(std::string_view(".new").size());
    const std::size_t dot = name.find_last_not_of("0123456789");
    return dot != std::string_view::npos && name[dot] == '.' && dot + 1 < name.size();
}

}  // namespace

// Not the process id: sandboxes give every copy of the game the same one.
Draft::Draft(fs::path target)
    : target_(std::move(target)),
      path_(target_.string() + "." + std::to_string(std::random_device()()) + ".new") {}

Draft::~Draft() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void Draft::start_flush() const {
    const int file = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return;
    sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
    close(file);
}

void Draft::flush() const {
    const int file = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
    const int error = file < 0 || fsync(file) != 0 ? errno : 0;
    if (file >= 0) close(file);
    if (error != 0) throw fs::filesystem_error("cannot write", path_, {error, std::generic_category()});
}

void Draft::replace_target() const {
    fs::rename(path_, target_);
}

void Draft::create_target() const {
    std::error_code no_links;
    fs::create_hard_link(path_, target_, no_links);
    if (!fs::exists(target_)) replace_target();
}

void clear_stray_drafts(const fs::path& target) noexcept try {
    const auto stale = fs::file_time_type::clock::now() - draft_lifetime;
    for (const fs::directory_entry& entry : fs::directory_iterator(target.parent_path())) {
        const std::string name = entry.path().filename();
        if (name.starts_with(target.filename().string()) && is_draft_name(name) &&
            entry.last_write_time() < stale)
            fs::remove_all(entry.path());
    }
} catch (const std::exception&) {
    return;  // They do no harm, and the next launch tries again.
}

}  // namespace sg
