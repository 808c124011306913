// Opens, checks, migrates and copies the save's databases. Only the files that speak SQL include SQLite
// itself.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name
class Database;
}

namespace sg {

using Database = SQLite::Database;
using SharedDatabase = std::shared_ptr<Database>;

// Opens an existing save without migrating it, and checks what can be checked in constant time. Throws if
// it is missing, damaged or newer than this game. `lock_wait` is how long to wait for another program's lock.
SharedDatabase open_database(const std::filesystem::path& path, std::chrono::milliseconds lock_wait);
// Reads every page, and throws if one is corrupt.
void check_pages(Database& db);
// Whether the file that `db` has open has since been deleted, renamed or replaced.
bool has_moved(Database& db);

// The copy is migrated to the current format. With no source, it is an empty save.
SharedDatabase copy_to_memory(Database* source = nullptr);
// `target` must be missing or empty. Throws if `source` is damaged.
void copy_to_file(Database& source, const std::filesystem::path& target);

int current_schema_version();
int schema_version_of(Database& db);
// Brings an empty or older save up to date, all or nothing. False if there was nothing to do.
bool migrate(Database& db, int target = current_schema_version());

}  // namespace sg
