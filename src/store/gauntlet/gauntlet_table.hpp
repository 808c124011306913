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

// Saves the run. If two running copies of the game play it differently, each keeps its own row. When `feats`
// has a result, that result replaces all the run's rows. Only the first result is kept.
void save_run(Database& db, const SavedRun& run, Feats feats);
// Loads the unfinished runs, most recently played first. Among rows of one run, the one with the most moves
// comes first.
std::vector<SavedRun> load_runs(Database& db);

Progress load_progress(Database& db);
void sign_result(Database& db, std::int64_t run, const std::string& initials);

}  // namespace sg::gauntlet
