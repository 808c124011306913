// Writes a file or folder under a temporary name, then renames it, so that a crash never leaves it half
// written.
#pragma once

#include <chrono>
#include <filesystem>
#include <string_view>

namespace sg {

// Everything here throws std::runtime_error if the disk refuses.
class AtomicFile {
public:
    enum class Kind : std::uint8_t { File, Folder };

    // Makes an empty temporary file or folder that only its owner can read. If `target` is a link, the link
    // stays and what it points to is replaced.
    explicit AtomicFile(const std::filesystem::path& target, Kind kind = Kind::File);
    AtomicFile(const AtomicFile&) = delete;
    // Removes the temporary file, unless it was committed.
    ~AtomicFile();

    const std::filesystem::path& temporary() const { return temporary_; }
    // Renames the file into place, and waits until the change is on disk.
    void commit() const;

private:
    std::filesystem::path target_;
    std::filesystem::path temporary_;
};

void replace_file(const std::filesystem::path& path, std::string_view content);

// A temporary file that has not changed for this long is treated as abandoned.
inline constexpr std::chrono::minutes temporary_file_lifetime{1};

// Removes abandoned temporary files, for every target whose path starts with `prefix`.
void remove_stale_temporaries(const std::filesystem::path& prefix) noexcept;

}  // namespace sg
