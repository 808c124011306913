// What one move adds to the progress that outlasts its run.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/progress.hpp"

namespace sg::gauntlet {

struct Feats {
    std::string enemy;  // its id, or empty if the bestiary gains nothing
    Acquaintance gained;
    std::optional<RunResult> result;
};

// `view` is the run as the move left it.
Feats feats_of(const Content& content, const Move& move, const RunView& view, std::int64_t run, Timestamp at);
void add_feats(Progress& progress, const Feats& feats);

}  // namespace sg::gauntlet
