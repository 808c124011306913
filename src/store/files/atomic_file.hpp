// A file or folder that is built under another name, so that its real one never holds half of it.
#pragma once

#include <chrono>
#include <filesystem>

namespace sg {

class Draft {
public:
    explicit Draft(std::filesystem::path target);
    Draft(const Draft&) = delete;
    // Removes it, unless it was moved into place.
    ~Draft();

    const std::filesystem::path& path() const { return path_; }
    // Sends what is written so far on its way, so that `flush` does not hold the disk up for long.
    void start_flush() const;
    // Waits until the disk has it.
    void flush() const;
    void replace_target() const;
    // Yields to a file that another copy of the game has just put there.
    void create_target() const;

private:
    std::filesystem::path target_;
    std::filesystem::path path_;
};

// A draft left alone for this long belongs to no running copy of the game.
inline constexpr std::chrono::minutes draft_lifetime{1};

// Removes those that kills have left of `target`, and of files whose names start with its.
void clear_stray_drafts(const std::filesystem::path& target) noexcept;

}  // namespace sg
