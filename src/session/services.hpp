// What every mode's live game is given. All of it outlives the game.
#pragma once

#include "session/clock.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

class Achievements;

struct Services {
    SaveQueue& saves;
    Achievements& achievements;
    Notices& notices;
    Clock clock;

    // For a fault that stays in the save: gives the notice at one launch only, for each `subject`.
    void notify_once(const std::string& id, std::int64_t subject) const;
};

}  // namespace sg
