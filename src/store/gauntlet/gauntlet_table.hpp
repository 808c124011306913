// Gauntlet's unfinished runs, results and bestiary in the save.
#pragma once

#include <memory>

#include "core/gauntlet/feats.hpp"
#include "store/gauntlet/content.hpp"
#include "store/save/database.hpp"

namespace sg::gauntlet {

struct SavedRun {
    std::int64_t id = 0;
    RunSetup setup;
    std::shared_ptr<const ContentText> content;
    std::string moves;  // as moves_text writes them
};

// Replaces only earlier states of the same line of play, so that another copy of the game keeps its own.
// With a result among the feats, every line of the run goes instead. A run that has a result keeps it.
void save_run(Database& db, const SavedRun& run, Feats feats);
// The run last played comes first, and of one run's lines the longest.
std::vector<SavedRun> load_runs(Database& db);

Progress load_progress(Database& db);
void sign_result(Database& db, std::int64_t run, const std::string& initials);

}  // namespace sg::gauntlet
