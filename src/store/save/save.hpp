// A player's save. Its invariant: every change goes to the main file, to the backup, and to a log in memory,
// and at each write a file that lacks anything is made whole again from the other two.
#pragma once

#include "core/notice.hpp"
#include "store/save/save_copy.hpp"

namespace sg {

// Why the main file cannot take changes.
struct SaveTrouble {
    Failure failure;
    bool backup_has_all = false;

    bool operator==(const SaveTrouble&) const = default;
};

// For one thread at a time. A failing disk throws nothing: it shows in `trouble` and in the notices.
class Save {
public:
    // `visit` is as for ChangeLog. Unless `may_wait`, it never sleeps on another program's lock. A save from
    // a newer version is left untouched, and this visit is kept in memory alone.
    Save(const std::filesystem::path& path, std::int64_t visit, bool may_wait = true);

    // Adds the change to the log, and commits it to both files.
    void write(Change change);
    // `query` sees every change, even those that no file could take. If it meets damage, the save is restored
    // and `query` runs again. Throws if that fails too.
    void read(const std::function<void(Database&)>& query);
    // Restores the invariant. Call it to retry while there is trouble, and before quitting.
    void synchronise();
    // Empties the save, and removes every copy of it. Call it before any write. Throws if the disk refuses.
    void erase();
    // Replaces the save with a copy of `file`, and keeps the old one aside. Call it before any write. Throws,
    // and changes nothing, if `file` is not a sound save.
    void replace_with(const std::filesystem::path& file);

    std::optional<SaveTrouble> trouble() const;
    Notices take_notices() { return std::exchange(notices_, {}); }

private:
    SharedDatabase lock_out_other_games() const;
    void reopen_files();
    void update_files();
    void restore_main();
    void rebuild_main_from(Database& source, bool source_is_blank);
    void renew_backup();
    void stop_reading(const SaveCopy& copy);
    void choose_reader();

    ChangeLog log_;
    SaveCopy main_;
    SaveCopy backup_;
    // The main file, else the backup, else a copy in memory: the first that has every change. Being open, it
    // can still be read after its file has been deleted.
    SharedDatabase reader_;
    bool reader_in_memory_ = false;
    int changes_in_main_ = 0;
    bool newer_ = false;  // the save was a newer version's when it was opened
    bool told_of_backup_ = false;
    Notices notices_;
};

std::filesystem::path backup_of(const std::filesystem::path& save);

// For reports: never creates or repairs a file. A missing save reads as empty, and a bad one throws.
SharedDatabase open_to_read(const std::filesystem::path& path);

}  // namespace sg
