// What one move adds to the permanent progress, which is kept between runs.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/progress.hpp"

namespace sg::gauntlet {

struct Feats {
    std::string enemy;  // enemy id, or empty if the bestiary does not change
    BestiaryEntry gained;
    std::optional<RunResult> result;
};

// `view` is the state after `move`.
Feats feats_of(const Content& content, const Move& move, const RunView& view, std::int64_t run, Timestamp at);
void add_feats(Progress& progress, const Feats& feats);

}  // namespace sg::gauntlet
