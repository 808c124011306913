#include "store/save/save_keeper.hpp"

#include "store/save/backup.hpp"
#include "store/save/soundness.hpp"
#include "store/save/write_lock.hpp"

namespace sg {

SaveKeeper::SaveKeeper(SaveFile file) : file_(std::move(file)), backed_up_at_(backup_time()) {}
SaveKeeper::~SaveKeeper() = default;

std::string SaveKeeper::commit(Change change) {
    backlog_.push_back(std::move(change));
    return commit_backlog();
}

std::string SaveKeeper::commit_backlog() {
    if (backlog_.empty()) return {};
    try {
        with_write_lock(db(), [&] {
            for (const Change& change : backlog_) change(db());
        });
    } catch (const std::exception& error) {
        return recover_from(error) ? commit_backlog() : error.what();
    }
    if (!file_.path().empty()) since_backup_.insert(since_backup_.end(), backlog_.begin(), backlog_.end());
    backlog_.clear();
    commits_until_backup_ -= 1;
    return {};
}

bool SaveKeeper::recover_from(const std::exception& error) {
    return is_damage(error) && recover();
}

bool SaveKeeper::recover() {
    if (file_.path().empty() || std::exchange(recovered_, true)) return false;
    if (backup_ && backup_->stage() == Backup::Stage::Checking) backup_->finish();
    if (backup_) end_backup();
    // A backup that another copy of the game has made holds some of them already, and we cannot tell which.
    if (backup_time() != backed_up_at_) since_backup_.clear();
    if (!file_.recover(notices_)) return false;
    backlog_.insert(backlog_.begin(), since_backup_.begin(), since_backup_.end());
    since_backup_.clear();
    commit_backlog();
    return true;
}

std::optional<std::chrono::milliseconds> SaveKeeper::rest() const {
    // The pause between steps lets another copy of the game write, and keeps the disk free for a move's
    // commit.
    if (backup_ || (commits_until_backup_ <= 0 && !file_.path().empty()))
        return std::chrono::milliseconds(20);
    return std::nullopt;
}

void SaveKeeper::tend() {
    if (!rest()) return;
    if (!backup_) begin_backup();
    if (backup_->stage() == Backup::Stage::Copying) copied_ = since_backup_.size();
    backup_->advance();
    const Backup::Stage stage = backup_->stage();
    if (stage == Backup::Stage::Copying || stage == Backup::Stage::Checking) return;
    end_backup();
    if (stage == Backup::Stage::SaveDamaged) recover();
}

void SaveKeeper::close() {
    commit_backlog();
    if (backup_ && backup_->stage() == Backup::Stage::Checking) {
        backup_->finish();
        end_backup();
    }
    const bool due = rest() || !since_backup_.empty();
    std::error_code missing;
    if (due && std::filesystem::file_size(file_.path(), missing) <= most_bytes_backed_up_on_closing) {
        if (backup_)
            backup_->finish();
        else
            file_.back_up();
    }
    backup_.reset();  // an unfinished one takes its draft with it, and the older backup stands
}

void SaveKeeper::begin_backup() {
    constexpr int commits_between_backups = 200;
    backup_ = std::make_unique<Backup>(db(), backup_of(file_.path()));
    commits_until_backup_ = commits_between_backups;
}

// If it failed the older backup stands, and a failing disk is reported by the next write.
void SaveKeeper::end_backup() {
    if (std::exchange(backup_, nullptr)->stage() != Backup::Stage::Done) return;
    since_backup_.erase(since_backup_.begin(), since_backup_.begin() + static_cast<std::ptrdiff_t>(copied_));
    backed_up_at_ = backup_time();
}

std::filesystem::file_time_type SaveKeeper::backup_time() const {
    std::error_code missing;
    return std::filesystem::last_write_time(backup_of(file_.path()), missing);
}

}  // namespace sg
