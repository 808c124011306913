#include "store/save/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include "core/failure.hpp"
#include "store/save/sql.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

void check_version(Database& db) {
    const int version = schema_version_of(db);
    if (version > current_schema_version())
        throw FailureError({Cause::NewerVersion}, "saved by a newer version of the game");
    // A save is built under another name and renamed into place, so it never has version 0.
    if (version < 1) throw FailureError({Cause::Damaged}, "the file is empty, or not a save");
}

}  // namespace

SharedDatabase open_database(const fs::path& path, std::chrono::milliseconds lock_wait) {
    if (!fs::exists(path)) {
        if (fs::is_symlink(path)) throw FailureError({Cause::BrokenLink}, "it links to a missing file");
        throw FailureError({Cause::NotFound}, "there is no such file");
    }
    // Read-write even for a report, because after a kill the first reader must roll the journal back.
    auto db = std::make_shared<Database>(fs::absolute(path).string(), SQLite::OPEN_READWRITE,
                                         static_cast<int>(lock_wait.count()));
    // EXTRA also flushes the folder, without which a power cut can undo the last commit.
    db->exec("PRAGMA synchronous = EXTRA");

    const SQLite::Transaction reading(*db);  // stops another program from growing the file meanwhile
    check_version(*db);
    // SQLite notices missing pages by itself, but pads a last page that is cut short with zeros.
    if (fs::file_size(path) % db->execAndGet("PRAGMA page_size").getUInt() != 0)
        throw FailureError({Cause::Damaged}, "it is cut short");
    return db;
}

void check_pages(Database& db) {
    if (db.execAndGet("PRAGMA quick_check(1)").getString() != "ok")
        throw FailureError({Cause::Damaged}, "its pages are corrupt");
}

bool has_moved(Database& db) {
    int moved = 0;
    sqlite3_file_control(db.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

SharedDatabase copy_to_memory(Database* source) {
    auto copy = std::make_shared<Database>(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (source != nullptr && SQLite::Backup(*copy, *source).executeStep() != SQLITE_DONE)
        throw FailureError({Cause::Busy}, "the save is busy");
    migrate(*copy);
    return copy;
}

void copy_to_file(Database& source, const fs::path& target) {
    check_version(source);
    // Asked first, so that a full disk is not filled again at every retry.
    const std::uintmax_t pages = source.execAndGet("PRAGMA page_count").getUInt();
    const std::uintmax_t page_size = source.execAndGet("PRAGMA page_size").getUInt();
    if (fs::space(target).available < pages * page_size)
        throw FailureError({Cause::DiskFull}, "the disk is full");
    execute(source, "VACUUM INTO ?", target.string());
}

}  // namespace sg
