// Keeps an open save whole: retries what failed, renews the backup, and recovers from damage found in play.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "store/save/save_file.hpp"

namespace sg {

class Backup;

// For one thread.
class SaveKeeper {
public:
    using Change = std::function<void(Database&)>;

    // A larger save is backed up only during play.
    static constexpr std::uintmax_t most_bytes_backed_up_on_closing = 32U << 20U;

    explicit SaveKeeper(SaveFile file);
    ~SaveKeeper();

    // Not to be kept: recovery replaces it.
    Database& db() { return file_.db(); }
    // With any earlier changes that failed. Returns the cause of a failure, or nothing.
    std::string commit(Change change);
    // If the error came of damage, loads the backup and makes this visit's changes again. Once a visit.
    bool recover_from(const std::exception& error);

    // One short step of the backup, if one is due.
    void tend();
    // How long until `tend` has something to do; none if it waits for commits.
    std::optional<std::chrono::milliseconds> rest() const;
    // Retries what failed, and renews the backup at full speed, unless the save is too large to wait for.
    void close();

    Notices take_notices() { return std::exchange(notices_, {}); }

private:
    std::string commit_backlog();
    bool recover();
    void begin_backup();
    void end_backup();
    std::filesystem::file_time_type backup_time() const;

    SaveFile file_;
    std::unique_ptr<Backup> backup_;
    std::vector<Change> backlog_;
    // Committed, but not in the backup as it was at `backed_up_at_`. The first `copied_` are in the next.
    std::vector<Change> since_backup_;
    std::size_t copied_ = 0;
    std::filesystem::file_time_type backed_up_at_;
    int commits_until_backup_ = 0;
    bool recovered_ = false;
    Notices notices_;
};

}  // namespace sg
