// What every mode's live game is given. All of it outlives the game.
#pragma once

#include "session/clock.hpp"
#include "session/profile/achievements.hpp"

namespace sg {

struct Services {
    SaveQueue& saves;
    Achievements& achievements;
    Notices& notices;
    Clock clock;

    // For a fault that stays in the save: gives the notice at one launch only, for each `subject`.
    void notify_once(const std::string& id, std::int64_t subject) const {
        saves.read(load_memos, [*this, id, key = id + ' ' + std::to_string(subject)](const auto& memos) {
            if (memos.contains(key)) return;
            notices.push_back({id});
            saves.write([key](Database& db) { save_memo(db, key, "told"); });
        });
    }
};

}  // namespace sg
