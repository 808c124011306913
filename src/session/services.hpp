// The services that every mode uses. They all outlive the objects that use them.
#pragma once

#include "session/clock.hpp"
#include "session/profile/achievements.hpp"

namespace sg {

struct Services {
    SaveQueue& saves;
    Achievements& achievements;
    Notices& notices;
    Clock clock;

    // Shows the notice only once for each `subject`, even across launches. Use it for a permanent fault in
    // the save.
    void notify_once(const Notice& notice, std::int64_t subject) const {
        saves.read(load_memos,
                   [*this, notice, key = notice.id + ' ' + std::to_string(subject)](const auto& memos) {
                       if (memos.contains(key)) return;
                       notices.push_back(notice);
                       saves.write([key](Database& db) { save_memo(db, key, "told"); });
                   });
    }
};

}  // namespace sg
