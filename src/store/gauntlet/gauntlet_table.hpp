// Gauntlet's unfinished runs, results and progress in the save.
#pragma once

#include "core/gauntlet/progress.hpp"
#include "store/save/database.hpp"

namespace sg::gauntlet {

struct SavedRun {
    std::int64_t id = 0;
    int rules = rules_version;
    std::int64_t content = 0;  // see content_hash
    std::string snapshot;      // as snapshot_text writes it
    std::string moves;         // since the snapshot, as moves_text writes them
    // The number of moves in the whole run, and a hash of them. Two running copies of the game that play the
    // run differently get different trails.
    int length = 0;
    std::int64_t trail = 0;
    bool operator==(const SavedRun&) const = default;
};

// Saves the run in place of its row with the trail `replaced`, so each copy of the game keeps its own row.
// When `gains` has a result, that result replaces all the run's rows. Only the first result is kept.
void save_run(Database& db, const SavedRun& run, std::int64_t replaced, Gains gains);
// Loads the unfinished runs, most recently played first. Among rows of one run, the longest comes first.
std::vector<SavedRun> load_runs(Database& db);

Progress load_progress(Database& db);
void sign_result(Database& db, std::int64_t run, const std::string& initials);

}  // namespace sg::gauntlet
