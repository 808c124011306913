#include "store/save/backup.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include "store/save/soundness.hpp"

namespace sg {

Backup::Backup(Database& save, const std::filesystem::path& target) : save_(save), draft_(target) {}
Backup::~Backup() = default;

void Backup::advance() {
    constexpr int pages_a_step = 32;
    if (stage_ == Stage::Copying)
        copy_pages(pages_a_step);
    else if (stage_ == Stage::Checking &&
             check_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        take_verdict();
}

void Backup::finish() {
    if (stage_ == Stage::Copying) copy_pages(-1);
    if (stage_ == Stage::Checking) take_verdict();
}

void Backup::copy_pages(int count) try {
    if (!copier_) {
        check_outline(save_);
        copy_ =
            std::make_unique<Database>(draft_.path().string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        // Half a draft is worth nothing, so it is waited for only once, and off this thread.
        copy_->exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = 64");
        copier_ = std::make_unique<SQLite::Backup>(*copy_, save_);
    }
    const int result = copier_->executeStep(count);
    draft_.start_flush();
    if (result == SQLITE_OK) return;
    if (result != SQLITE_DONE) throw std::runtime_error("the save is busy");
    copier_.reset();
    check_ = std::async(std::launch::async, [this] {
        check_pages(*copy_);
        copy_.reset();
        draft_.flush();
        draft_.replace_target();
    });
    stage_ = Stage::Checking;
} catch (const std::exception& error) {
    fail(error);
}

void Backup::take_verdict() try {
    check_.get();
    stage_ = Stage::Done;
} catch (const std::exception& error) {
    fail(error);
}

void Backup::fail(const std::exception& error) {
    copier_.reset();
    stage_ = is_damage(error) ? Stage::SaveDamaged : Stage::Failed;
}

}  // namespace sg
