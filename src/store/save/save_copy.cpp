#include "store/save/save_copy.hpp"

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include "store/files/atomic_file.hpp"
#include "store/files/file_error.hpp"
#include "store/save/database.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

fs::path unused_name(const fs::path& file, const std::string& suffix) {
    for (int number = 1;; ++number)
        if (fs::path name = file.string() + suffix + std::to_string(number); !fs::exists(name)) return name;
}

std::int64_t history_rows(Database& db) {
    return db
        .execAndGet(R"sql(SELECT total(rows) FROM (
            SELECT max(rowid) AS rows FROM duel_rounds UNION ALL SELECT max(rowid) FROM vault_games UNION ALL
            SELECT max(rowid) FROM gauntlet_results UNION ALL SELECT max(rowid) FROM online_rounds))sql")
        .getInt64();
}

}  // namespace

void SaveCopy::reopen(const ChangeLog& log) try {
    *this = {path, lock_wait};
    SharedDatabase opened = open_database(path, lock_wait);
    contents = log.contents_of(*opened);
    db = std::move(opened);
} catch (const std::exception& error) {
    fail(error);
}

std::optional<int> SaveCopy::catch_up(const ChangeLog& log) try {
    if (failure) return std::nullopt;
    if (sqlite3_db_readonly(db->getHandle(), "main") == 1) throw FailureError({Cause::ReadOnly}, "read-only");
    if (migrate(*db)) contents = log.contents_of(*db);
    const int held = log.apply_to(*db);
    rows = history_rows(*db);
    up_to_date = true;
    return held;
} catch (const std::exception& error) {
    fail(error);
    return std::nullopt;
}

void SaveCopy::fail(const std::exception& error) {
    failure = failure_of(error);
    // SQLite has one code for most errors of the system, such as a limit on the size of files.
    if (const int cause = db ? sqlite3_system_errno(db->getHandle()) : 0; failed_with(Cause::DiskError))
        failure = failure_of(std::system_error(cause, std::generic_category()));
    up_to_date = false;
    if (failed_with(Cause::Damaged)) *this = {.path = path, .lock_wait = lock_wait, .failure = failure};
}

std::string SaveCopy::rebuild_from(Database& source, bool keep_old, const ChangeLog& log) {
    const AtomicFile copy(path);
    copy_to_file(source, copy.temporary());

    db.reset();  // Windows cannot rename or replace an open file
    const fs::path file = fs::weakly_canonical(path);
    const bool damaged = failed_with(Cause::Damaged);
    fs::path kept;
    if (fs::exists(file) && (damaged || keep_old)) {
        kept = unused_name(file, damaged ? ".damaged-" : ".replaced-");
        fs::rename(file, kept);
    }
    // SQLite would roll the old file's journal back into the new file, and corrupt it.
    if (const fs::path journal = file.string() + "-journal"; fs::exists(journal))
        kept.empty() ? void(fs::remove(journal)) : fs::rename(journal, kept.string() + "-journal");
    copy.commit();

    reopen(log);
    catch_up(log);
    return kept.filename().string();
}

}  // namespace sg
