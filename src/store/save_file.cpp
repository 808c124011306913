#include "store/save_file.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <stdexcept>

#include "store/duel_table.hpp"
#include "store/schema.hpp"
#include "store/text_file.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

// How long to wait for another copy of the game to finish a write.
constexpr int busy_wait_ms = 5000;

struct DamagedSave : std::runtime_error {
    using runtime_error::runtime_error;
};
struct NewerSave : std::runtime_error {
    using runtime_error::runtime_error;
};

fs::path with_suffix(const fs::path& path, const std::string& suffix) {
    return path.string() + suffix;
}

void check_sound(Database& db) {
    const SQLite::Transaction reading(db);  // no other copy of the game grows the file meanwhile
    const int version = schema_version_of(db);
    if (version > current_schema_version()) throw NewerSave("saved by a newer version of the game");
    // A save never has version 0, even briefly: it is built elsewhere and moved into place.
    if (version < 1) throw DamagedSave("the file is empty, or not a save");
    if (db.execAndGet("PRAGMA quick_check(1)").getString() != "ok")
        throw DamagedSave("its pages are corrupt");
    // SQLite pads a last page that is cut short with zeros, which can pass for data.
    if (fs::file_size(db.getFilename()) % db.execAndGet("PRAGMA page_size").getUInt() != 0)
        throw DamagedSave("it is cut short");
}

// Read-write even for a report: after a kill, the first reader rolls the journal back.
std::unique_ptr<Database> open_sound(const fs::path& path) {
    try {
        auto db = std::make_unique<Database>(path.string(), SQLite::OPEN_READWRITE, busy_wait_ms);
        check_sound(*db);
        if (schema_version_of(*db) == current_schema_version()) load_duel_stats(*db);
        return db;
    } catch (const SQLite::Exception& error) {
        const int code = error.getErrorCode();
        const bool content =
            code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code < 0;
        if (content) throw DamagedSave(error.what());
        throw;
    }
}

std::unique_ptr<Database> blank_in_memory() {
    auto db = std::make_unique<Database>(":memory:", SQLite::OPEN_READWRITE);
    migrate(*db);
    return db;
}

void copy_database(Database& from, Database& to) {
    if (SQLite::Backup(to, from).executeStep() != SQLITE_DONE) throw std::runtime_error("the save is busy");
}

std::unique_ptr<Database> migrated_in_memory(Database& db) {
    std::unique_ptr<Database> copy = blank_in_memory();
    copy_database(db, *copy);
    migrate(*copy);
    return copy;
}

// A whole copy beside `path`, to be moved into place. It is removed if left there.
class Draft {
public:
    Draft(Database& source, const fs::path& path) : path_(draft_beside(path)) {
        try {
            Database copy(path_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
            copy_database(source, copy);
        } catch (...) {
            discard();
            throw;
        }
    }
    Draft(const Draft&) = delete;
    ~Draft() { discard(); }

    void replace(const fs::path& path) const { fs::rename(path_, path); }

    // Yields to a file that another copy of the game has just put there.
    void create(const fs::path& path) const {
        std::error_code no_links;
        fs::create_hard_link(path_, path, no_links);
        if (!fs::exists(path)) replace(path);
    }

private:
    void discard() const {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    fs::path path_;
};

fs::path set_aside(const fs::path& path) {
    fs::path kept;
    for (int number = 1; kept.empty() || fs::exists(kept); ++number)
        kept = with_suffix(path, ".damaged-" + std::to_string(number));
    fs::rename(path, kept);
    if (fs::exists(with_suffix(path, "-journal")))
        fs::rename(with_suffix(path, "-journal"), with_suffix(kept, "-journal"));
    return kept;
}

std::unique_ptr<Database> sound_backup(const fs::path& save) {
    if (!fs::exists(backup_of(save))) return nullptr;
    try {
        return open_sound(backup_of(save));
    } catch (const DamagedSave&) {
        set_aside(backup_of(save));
        return nullptr;
    }
}

std::unique_ptr<Database> open_on_disk(const fs::path& path, Notices& notices) {
    fs::create_directories(path.parent_path());
    fs::path kept;
    try {
        if (fs::exists(path)) return open_sound(path);
    } catch (const DamagedSave&) {
        kept = set_aside(path);
    }
    const std::unique_ptr<Database> backup = sound_backup(path);
    Draft(backup ? *backup : *blank_in_memory(), path).create(path);
    if (!kept.empty())
        notices.push_back(
            {backup ? "notice.save_restored" : "notice.save_restarted", {{"file", kept.filename()}}});
    else if (backup)
        notices.push_back({"notice.save_missing"});
    return open_sound(path);
}

}  // namespace

SaveFile::SaveFile(std::unique_ptr<Database> db, fs::path path)
    : db_(std::move(db)), path_(std::move(path)) {}
SaveFile::SaveFile(SaveFile&& other) noexcept = default;
SaveFile::~SaveFile() = default;

SaveFile SaveFile::open_or_recover(const fs::path& path, Notices& notices) {
    try {
        std::unique_ptr<Database> db = open_on_disk(path, notices);
        try {
            migrate(*db);
        } catch (const SQLite::Exception& error) {
            // An older save that cannot be written to still shows its records.
            SaveFile copy(migrated_in_memory(*db), {});
            notices.push_back({"notice.save_unavailable", {{"cause", error.what()}}});
            return copy;
        }
        return {std::move(db), path};
    } catch (const NewerSave&) {
        notices.push_back({"notice.save_newer"});
    } catch (const fs::filesystem_error& error) {
        notices.push_back({"notice.save_unavailable", {{"cause", error.code().message()}}});
    } catch (const std::runtime_error& error) {
        notices.push_back({"notice.save_unavailable", {{"cause", error.what()}}});
    }
    return {blank_in_memory(), {}};
}

SaveFile SaveFile::open_to_read(const fs::path& path) {
    if (!fs::exists(path)) return {blank_in_memory(), {}};
    try {
        std::unique_ptr<Database> db = open_sound(path);
        if (schema_version_of(*db) == current_schema_version()) return {std::move(db), {}};
        return {migrated_in_memory(*db), {}};
    } catch (const DamagedSave& error) {
        throw std::runtime_error(path.string() + " is damaged (" + error.what() +
                                 "); start the game to restore its backup");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path.string() + ": " + error.what());
    }
}

void SaveFile::back_up() noexcept {
    if (path_.empty()) return;
    try {
        check_sound(*db_);
        Draft(*db_, backup_of(path_)).replace(backup_of(path_));
    } catch (const std::exception&) {
        return;  // The older backup stands, and a failing disk is reported by the next write.
    }
}

fs::path backup_of(const fs::path& save) {
    return with_suffix(save, ".backup");
}

}  // namespace sg
