// Notices about something that stays in the save, and would otherwise come up at every launch.
#pragma once

#include "store/profile/memo_table.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

// Gives the notice unless the save remembers it, with the same cause, for this subject.
inline void tell_once(SaveQueue& saves, Notices& notices, const std::string& id, std::int64_t subject,
                      const std::string& cause) {
    const std::string key = id + ' ' + std::to_string(subject) + ' ' + cause;
    saves.read(load_memos,
               [&saves, &notices, id, cause, key](const std::map<std::string, std::string>& memos) {
                   if (memos.contains(key)) return;
                   notices.push_back({id, {{"cause", cause}}});
                   saves.write([key](Database& db) { save_memo(db, key, "told"); });
               });
}

}  // namespace sg
