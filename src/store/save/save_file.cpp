#include "store/save/save_file.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <limits>

#include "store/duel/duel_table.hpp"
#include "store/files/text_file.hpp"
#include "store/save/backup.hpp"
#include "store/save/schema.hpp"
#include "store/save/soundness.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

// How long to wait for another copy of the game to finish a write.
constexpr int busy_wait_ms = 5000;

constexpr std::uintmax_t any_size = std::numeric_limits<std::uintmax_t>::max();

fs::path with_suffix(const fs::path& path, const std::string& suffix) {
    return path.string() + suffix;
}

// Read-write even for a report: after a kill, the first reader rolls the journal back.
std::unique_ptr<Database> open_sound(const fs::path& path, std::uintmax_t most_bytes_checked = any_size) {
    try {
        auto db = std::make_unique<Database>(path.string(), SQLite::OPEN_READWRITE, busy_wait_ms);
        check_outline(*db);
        if (fs::file_size(path) <= most_bytes_checked) check_pages(*db);
        if (schema_version_of(*db) == current_schema_version()) load_duel_stats(*db);
        return db;
    } catch (const SQLite::Exception& error) {
        const int code = error.getErrorCode();
        if (is_damage(error) || code == SQLITE_ERROR || code < 0) throw DamagedSave(error.what());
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

void create_from(Database& source, const fs::path& path) {
    const Draft draft(path);
    {
        Database copy(draft.path().string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        copy_database(source, copy);
    }
    draft.create_target();
}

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

std::unique_ptr<Database> open_on_disk(const fs::path& path, std::uintmax_t most_bytes_checked,
                                       Notices& notices) {
    fs::create_directories(path.parent_path());
    clear_stray_drafts(path);
    fs::path kept;
    try {
        if (fs::exists(path)) return open_sound(path, most_bytes_checked);
    } catch (const DamagedSave&) {
        kept = set_aside(path);
    }
    const std::unique_ptr<Database> backup = sound_backup(path);
    create_from(backup ? *backup : *blank_in_memory(), path);
    if (!kept.empty())
        notices.push_back(
            {backup ? "notice.save_restored" : "notice.save_restarted", {{"file", kept.filename()}}});
    else if (backup)
        notices.push_back({"notice.save_missing"});
    return open_sound(path, most_bytes_checked);
}

}  // namespace

SaveFile::SaveFile(std::unique_ptr<Database> db, fs::path path)
    : db_(std::move(db)), path_(std::move(path)) {}
SaveFile::SaveFile(SaveFile&& other) noexcept = default;
SaveFile& SaveFile::operator=(SaveFile&& other) noexcept = default;
SaveFile::~SaveFile() = default;

SaveFile SaveFile::open_or_recover(const fs::path& path, Notices& notices) {
    return open_checked(path, most_bytes_checked_at_once, notices);
}

SaveFile SaveFile::open_checked(const fs::path& path, std::uintmax_t most_bytes, Notices& notices) {
    try {
        std::unique_ptr<Database> db = open_on_disk(path, most_bytes, notices);
        try {
            migrate(*db);
        } catch (const SQLite::Exception& error) {
            if (is_damage(error) && most_bytes != any_size) {
                db.reset();
                return open_checked(path, any_size, notices);
            }
            // An older save that cannot be written to still shows its records.
            SaveFile copy(migrated_in_memory(*db), {});
            notices.push_back({"notice.save_unavailable", {{"cause", error.what()}}});
            return copy;
        }
        return {std::move(db), path};
    } catch (const NewerSave&) {
        notices.push_back({"notice.save_newer"});
    } catch (const std::runtime_error& error) {
        notices.push_back({"notice.save_unavailable", {{"cause", cause_of(error)}}});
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

void SaveFile::back_up() {
    if (!path_.empty()) Backup(*db_, backup_of(path_)).finish();
}

bool SaveFile::recover(Notices& notices) {
    const std::size_t notices_before = notices.size();
    db_.reset();
    *this = open_checked(fs::path(path_), any_size, notices);
    return notices.size() > notices_before;
}

void SaveFile::erase() {
    if (path_.empty()) throw std::runtime_error("the save is not open for writing");
    // The save goes last, so that a failure leaves it whole and no backup can bring it back.
    for (const fs::directory_entry& entry : fs::directory_iterator(path_.parent_path())) {
        const std::string name = entry.path().filename();
        const auto is = [&](const char* suffix) {
            return name.starts_with(path_.filename().string() + suffix);
        };
        if (is(".backup") || is(".damaged-") || (is(".") && name.ends_with(".new"))) fs::remove(entry.path());
    }
    // In place, so that another copy of the game goes on saving to the same file. It is cut to size.
    copy_database(*blank_in_memory(), *db_);
}

fs::path backup_of(const fs::path& save) {
    return with_suffix(save, ".backup");
}

}  // namespace sg
