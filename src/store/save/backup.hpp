// Renews a save's backup a few pages at a time, so that a throw never waits for the whole of it.
#pragma once

#include <cstdint>
#include <future>
#include <memory>

#include "store/files/atomic_file.hpp"
#include "store/save/database.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name
class Backup;
}

namespace sg {

// The copy is checked, and not the save, which therefore stays free for writing. The older backup stands
// until the copy has passed.
class Backup {
public:
    enum class Stage : std::uint8_t { Copying, Checking, Done, Failed, SaveDamaged };

    Backup(Database& save, const std::filesystem::path& target);
    ~Backup();

    // Writes that `save` makes while this is Copying reach the copy too.
    Stage stage() const { return stage_; }
    // Copies a few pages, or asks how the check is going.
    void advance();
    void finish();

private:
    // All of them, with -1.
    void copy_pages(int count);
    void take_verdict();
    void fail(const std::exception& error);

    Database& save_;
    Draft draft_;
    std::unique_ptr<Database> copy_;
    std::unique_ptr<SQLite::Backup> copier_;
    std::future<void> check_;
    Stage stage_ = Stage::Copying;
};

}  // namespace sg
