// One of the two files that hold a save: the main file or its backup.
#pragma once

#include <optional>

#include "core/failure.hpp"
#include "store/save/change_log.hpp"

namespace sg {

struct SaveCopy {
    std::filesystem::path path;
    std::chrono::milliseconds lock_wait{};
    SharedDatabase db;  // null if the file cannot be read
    Contents contents;  // as of the last `reopen` or `catch_up`
    // Rows of history, as of the last `catch_up`. They show an edit by another program, which `contents`
    // misses.
    std::int64_t rows = 0;
    bool up_to_date = false;         // it has all of this visit's changes
    std::optional<Failure> failure;  // why the file cannot take changes

    // Opens whatever is at `path` now, since another program may have replaced the file.
    void reopen(const ChangeLog& log);
    // Migrates the file and makes the changes that it lacks. Returns how many it had before, if it succeeds.
    std::optional<int> catch_up(const ChangeLog& log);
    void fail(const std::exception& error);
    bool failed_with(Cause cause) const { return failure && failure->cause == cause; }
    bool is_lost() const { return failed_with(Cause::NotFound) || failed_with(Cause::Damaged); }

    // Replaces the file with a copy of `source`, and returns the name under which the old one was kept. A
    // damaged file is always kept, and a sound one if `keep_old`. Throws, leaving the old file as it was.
    std::string rebuild_from(Database& source, bool keep_old, const ChangeLog& log);
};

}  // namespace sg
