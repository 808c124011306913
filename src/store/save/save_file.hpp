// Opens the save, and recovers from damage without deleting anything.
#pragma once

#include <filesystem>
#include <memory>

#include "core/notice.hpp"
#include "store/save/database.hpp"

namespace sg {

class SaveFile {
public:
    // A larger save has only its outline checked on opening; its pages are checked as it is backed up.
    static constexpr std::uintmax_t most_bytes_checked_at_once = 2U << 20U;

    // For play. If the file cannot be used, says why and keeps this visit in memory.
    static SaveFile open_or_recover(const std::filesystem::path& path, Notices& notices);
    // For reports: never creates or repairs. A missing save reads as empty; a bad one throws.
    static SaveFile open_to_read(const std::filesystem::path& path);

    SaveFile(SaveFile&& other) noexcept;
    SaveFile& operator=(SaveFile&& other) noexcept;
    ~SaveFile();

    Database& db() { return *db_; }
    // Empty if nothing is to be written.
    const std::filesystem::path& path() const { return path_; }
    // Replaces the backup, unless the save is unsound or the copy fails.
    void back_up();
    // For damage found during play: checks every page and, if it is so, recovers as on opening.
    // False if the save is sound after all.
    bool recover(Notices& notices);
    // Empties the save, and removes its backup and every damaged copy. Throws if the disk refuses.
    void erase();

private:
    SaveFile(std::unique_ptr<Database> db, std::filesystem::path path);
    static SaveFile open_checked(const std::filesystem::path& path, std::uintmax_t most_bytes,
                                 Notices& notices);

    std::unique_ptr<Database> db_;
    std::filesystem::path path_;
};

std::filesystem::path backup_of(const std::filesystem::path& save);

}  // namespace sg
