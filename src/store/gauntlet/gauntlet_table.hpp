// Gauntlet's unfinished runs, results and bestiary in the save.
#pragma once

#include <memory>

#include "core/gauntlet/progress.hpp"
#include "store/gauntlet/content.hpp"
#include "store/save/database.hpp"

namespace sg::gauntlet {

struct SavedRun {
    std::int64_t id = 0;
    RunSetup setup;
    std::shared_ptr<const ContentText> content;
    std::string moves;  // as moves_text writes them
};

// If two copies of the game play one run differently, each keeps its own row. Once `feats` has a result, all
// rows of the run are replaced by that result, and the first result stands.
void save_run(Database& db, const SavedRun& run, Feats feats);
// The run last played comes first. If a run has several rows, the one with the most moves comes first.
std::vector<SavedRun> load_runs(Database& db);

Progress load_progress(Database& db);
void sign_result(Database& db, std::int64_t run, const std::string& initials);

}  // namespace sg::gauntlet
