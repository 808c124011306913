#include "session/memos.hpp"

#include "store/memo_table.hpp"
#include "store/save_queue.hpp"

namespace sg {

Memos::Memos(SaveQueue& saves) : saves_(saves) {
    saves_.read(load_memos, [this](std::map<std::string, std::string> saved) {
        for (std::size_t index = 0; index < keys.size(); ++index) texts_[index] = saved[keys[index]];
    });
}

void Memos::set(Memo memo, const std::string& text) {
    texts_[static_cast<int>(memo)] = text;
    saves_.write([key = keys[static_cast<int>(memo)], text](Database& db) { save_memo(db, key, text); });
}

}  // namespace sg
