#include "store/save/save.hpp"

#include "store/files/atomic_file.hpp"
#include "store/files/file_error.hpp"
#include "store/files/folders.hpp"
#include "store/save/database.hpp"
#include "store/save/sql.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;
using std::chrono::milliseconds;

// Short, because the other file takes the change meanwhile.
constexpr milliseconds wait_for_viewer{50};
constexpr milliseconds wait_for_other_game{5000};
// Checking every page of a larger file would slow the start. Its damage is found by the read that meets it.
constexpr std::uintmax_t most_bytes_checked = 2U << 20U;

void remove_copies_of(const fs::path& path) {
    for (const fs::path& save : {path, fs::weakly_canonical(path)})
        for (const fs::path& file : fs::directory_iterator(save.parent_path())) {
            const auto is = [&](const char* suffix) {
                return file.string().starts_with(save.string() + suffix);
            };
            if (is(".backup") || is(".damaged-") || is(".replaced-") ||
                (is(".") && file.extension() == ".new"))
                fs::remove(file);
        }
}

}  // namespace

Save::Save(const fs::path& path, std::int64_t visit, bool may_wait)
    : log_(visit),
      main_{path, may_wait ? wait_for_viewer : milliseconds(0)},
      backup_{backup_of(path), main_.lock_wait} {
    const SharedDatabase lock = lock_out_other_games();
    remove_stale_temporaries(path);
    for (SaveCopy* copy : {&main_, &backup_}) {
        copy->reopen(log_);
        try {
            if (copy->db && fs::file_size(copy->path) <= most_bytes_checked) check_pages(*copy->db);
        } catch (const std::exception& error) {
            copy->fail(error);
        }
    }
    newer_ = (main_.is_lost() ? backup_ : main_).failed_with(Cause::NewerVersion);
    if (newer_) main_ = backup_ = {.failure = Failure{Cause::NewerVersion}};
    update_files();
}

void Save::write(Change change) {
    log_.add(std::move(change));
    synchronise();
}

void Save::read(const std::function<void(Database&)>& query) {
    try {
        if (!has_moved(*reader_)) {
            query(*reader_);
            return;
        }
    } catch (const SQLite::Exception&) {  // NOLINT(bugprone-empty-catch): retried below
    }
    synchronise();
    try {
        query(*reader_);
    } catch (const SQLite::Exception& error) {
        if (reader_ != main_.db || !backup_.up_to_date || failure_of(error).cause != Cause::Damaged) throw;
        query(*backup_.db);  // if this throws too, restoring would not help
        const SharedDatabase lock = lock_out_other_games();
        main_.fail(error);
        update_files();
    }
}

void Save::synchronise() {
    const SharedDatabase lock = lock_out_other_games();
    reopen_files();
    update_files();
}

// Locks an empty database until the result is destroyed, which works on every system. Returns null if it
// cannot, and the write then goes ahead unlocked.
SharedDatabase Save::lock_out_other_games() const try {
    if (newer_) return nullptr;
    const fs::path path = fs::absolute(main_.path).concat(".lock");
    create_private_file(path);
    const milliseconds wait = main_.lock_wait.count() > 0 ? wait_for_other_game : milliseconds(0);
    auto lock =
        std::make_shared<Database>(path.string(), SQLite::OPEN_READWRITE, static_cast<int>(wait.count()));
    lock->exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
} catch (const std::exception&) {
    return nullptr;
}

void Save::reopen_files() {
    if (newer_) return;
    const bool moved = main_.db && has_moved(*main_.db);
    main_.reopen(log_);
    backup_.reopen(log_);
    if (moved && main_.db) {
        notices_.push_back({"notice.save_replaced"});
        changes_in_main_ = 0;
    }
}

// Writes to each file the changes that it lacks, usually just the newest, and then repairs what is broken.
void Save::update_files() {
    if (main_.catch_up(log_).value_or(changes_in_main_) < changes_in_main_)
        notices_.push_back({"notice.save_replaced"});
    // A backup in the first release's format may be out of date, so it is only ever replaced or restored
    // from.
    if (backup_.contents.is_known()) backup_.catch_up(log_);

    restore_main();
    renew_backup();
    // Copying the main file reads all of it, which may be the first sign that it is damaged.
    if (main_.failed_with(Cause::Damaged)) {
        restore_main();
        renew_backup();
    }
    if (!main_.failure) changes_in_main_ = log_.size();
    choose_reader();
}

// Rebuilds the main file if it is lost, or if another copy has all of its changes and more.
void Save::restore_main() {
    const bool lost = main_.is_lost();
    if (main_.failure && !lost) return;
    // After its file is deleted or replaced, an open database can still be read.
    const SharedDatabase last_read =
        reader_ && (reader_in_memory_ || has_moved(*reader_)) ? reader_ : nullptr;
    const SharedDatabase blank = lost ? copy_to_memory() : nullptr;

    for (const SharedDatabase& source : {backup_.db, last_read, blank}) {
        try {
            if (!source || (!lost && !log_.contents_of(*source).is_ahead_of(main_.contents))) continue;
            rebuild_main_from(*source, source == blank);
            return;
        } catch (const std::exception& error) {
            if (failure_of(error).cause != Cause::Damaged) {
                main_.fail(error);
                return;
            }
            if (source == backup_.db) backup_.fail(error);
        }
    }
}

void Save::rebuild_main_from(Database& source, bool source_is_blank) {
    const bool damaged = main_.failed_with(Cause::Damaged);
    const bool missing = main_.failed_with(Cause::NotFound);
    const bool first_launch = missing && source_is_blank && !reader_;
    stop_reading(main_);
    const std::string kept = main_.rebuild_from(source, false, log_);
    if (damaged)
        notices_.push_back(
            {source_is_blank ? "notice.save_restarted" : "notice.save_restored", {{"file", kept}}});
    else if (!first_launch)
        notices_.push_back({missing ? "notice.save_missing" : "notice.save_behind"});
}

// Rebuilds the backup if it differs from the main file. A backup that has games of its own is kept aside.
void Save::renew_backup() try {
    if (main_.failure) return;
    const bool newer = backup_.failed_with(Cause::NewerVersion);
    if (backup_.failure && !backup_.is_lost() && !newer) return;

    const bool has_more = newer || backup_.rows > main_.rows || !main_.contents.includes(backup_.contents);
    const bool has_less = backup_.rows < main_.rows || !backup_.contents.includes(main_.contents);
    if (!has_more && !has_less) return;

    const bool damaged = backup_.failed_with(Cause::Damaged);
    stop_reading(backup_);
    const std::string kept = backup_.rebuild_from(*main_.db, has_more, log_);
    if (!kept.empty() && !damaged) notices_.push_back({"notice.backup_kept", {{"file", kept}}});
} catch (const std::exception& error) {
    if (failure_of(error).cause == Cause::Damaged) {
        main_.fail(error);
        return;
    }
    backup_.fail(error);
    if (!std::exchange(told_of_backup_, true))
        notices_.push_back({"notice.backup_failed", {}, backup_.failure});
}

// Closes `reader_` if it is open on this copy's file, since Windows cannot replace an open file.
void Save::stop_reading(const SaveCopy& copy) {
    if (reader_ && reader_->getFilename() == fs::absolute(copy.path).string() && !has_moved(*reader_))
        reader_ = copy_to_memory();
}

// Points `reader_` at a database that has every change.
void Save::choose_reader() {
    const bool was_in_memory = std::exchange(reader_in_memory_, false);
    if (main_.up_to_date) {
        reader_ = main_.db;
    } else if (backup_.up_to_date && backup_.contents.includes(main_.contents)) {
        reader_ = backup_.db;
    } else {
        const SharedDatabase& file =
            !main_.db || backup_.contents.is_ahead_of(main_.contents) ? backup_.db : main_.db;
        try {
            if (!was_in_memory) reader_ = copy_to_memory((file ? file : reader_).get());
        } catch (const std::exception&) {
            reader_ = copy_to_memory();
        }
        reader_in_memory_ = true;
        log_.apply_to(*reader_);
    }
}

void Save::erase() {
    const SharedDatabase lock = lock_out_other_games();
    if (main_.failure) throw FailureError(*main_.failure, "the save cannot be written");
    // The visits stay counted, so that another running game does not write its erased changes again.
    const SharedDatabase blank = copy_to_memory();
    for (const auto& [visit, changes] : main_.contents.changes_by_visit)
        if (visit > 0) execute(*blank, "INSERT INTO visits VALUES (?, ?)", visit, changes);

    // Windows cannot remove or replace an open file.
    reader_.reset();
    backup_.db.reset();
    try {
        // The main file goes last, so that a failure leaves it whole and no copy can bring it back.
        remove_copies_of(main_.path);
        main_.rebuild_from(*blank, false, log_);
    } catch (const std::exception&) {
        reopen_files();
        update_files();
        throw;
    }
    backup_.reopen(log_);
    update_files();
}

void Save::replace_with(const fs::path& file) {
    const SharedDatabase given = open_database(file, {});
    check_pages(*given);
    const SharedDatabase copy = copy_to_memory(given.get());
    if (!copy->tableExists("duel_rounds")) throw FailureError({Cause::Damaged}, "the file is not a save");

    const SharedDatabase lock = lock_out_other_games();
    if (main_.failure) throw FailureError(*main_.failure, "the save cannot be written");
    main_.rebuild_from(*copy, true, log_);
    // Or the backup, if it is ahead, would put the old save back.
    backup_.rebuild_from(*copy, false, log_);
    reader_.reset();
    update_files();
}

std::optional<SaveTrouble> Save::trouble() const {
    if (!main_.failure) return std::nullopt;
    return SaveTrouble{*main_.failure, backup_.up_to_date};
}

fs::path backup_of(const fs::path& save) {
    return save.string() + ".backup";
}

SharedDatabase open_to_read(const fs::path& path) try {
    const ChangeLog none(0);
    // The backup is read first, because a running game writes it last.
    SaveCopy backup{backup_of(path), wait_for_viewer};
    backup.reopen(none);
    const bool missing = !fs::exists(fs::symlink_status(path));
    SharedDatabase db = missing ? nullptr : open_database(path, wait_for_other_game);
    const Contents contents = db ? none.contents_of(*db) : Contents{};
    if (!db || (contents.is_known() && backup.contents.is_ahead_of(contents))) db = backup.db;
    return db && schema_version_of(*db) == current_schema_version() ? db : copy_to_memory(db.get());
} catch (const std::runtime_error& error) {
    if (failure_of(error).cause != Cause::Damaged)
        throw std::runtime_error(path.string() + ": " + error.what());
    throw std::runtime_error(path.string() + " is damaged (" + error.what() +
                             "); start the game to restore its backup");
}

}  // namespace sg
