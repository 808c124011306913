#include "store/profile/memo_table.hpp"

#include "store/save/sql.hpp"

namespace sg {

void save_memo(Database& db, const std::string& key, const std::string& text) {
    execute(db, "REPLACE INTO memos VALUES (?, ?)", key, text);
}

std::map<std::string, std::string> load_memos(Database& db) {
    std::map<std::string, std::string> memos;
    for (SQLite::Statement row(db, "SELECT key, text FROM memos"); row.executeStep();)
        memos[row.getColumn(0).getString()] = row.getColumn(1).getString();
    return memos;
}

}  // namespace sg
