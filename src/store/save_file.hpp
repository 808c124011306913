// Opens the save, keeps its backup, and recovers from damage without deleting anything.
#pragma once

#include <filesystem>
#include <memory>

#include "core/notice.hpp"
#include "store/database.hpp"

namespace sg {

class SaveFile {
public:
    // For play. If the file cannot be used, says why and keeps this visit in memory.
    static SaveFile open_or_recover(const std::filesystem::path& path, Notices& notices);
    // For reports: never creates or repairs. A missing save reads as empty; a bad one throws.
    static SaveFile open_to_read(const std::filesystem::path& path);

    SaveFile(SaveFile&& other) noexcept;
    ~SaveFile();

    Database& db() { return *db_; }
    // Replaces the backup, unless the save is unsound or the copy fails.
    void back_up() noexcept;

private:
    SaveFile(std::unique_ptr<Database> db, std::filesystem::path path);

    std::unique_ptr<Database> db_;
    std::filesystem::path path_;  // empty in memory
};

std::filesystem::path backup_of(const std::filesystem::path& save);

}  // namespace sg
