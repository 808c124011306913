#include "session/services.hpp"

#include "store/profile/memo_table.hpp"

namespace sg {

void Services::notify_once(const std::string& id, std::int64_t subject) const {
    const std::string key = id + ' ' + std::to_string(subject);
    saves.read(load_memos, [*this, id, key](const std::map<std::string, std::string>& memos) {
        if (memos.contains(key)) return;
        notices.push_back({id});
        saves.write([key](Database& db) { save_memo(db, key, "told"); });
    });
}

}  // namespace sg
