#include "store/profile/profile_tables.hpp"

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

void save_achievement(Database& db, const std::string& id, Timestamp at) {
    execute(db, "INSERT OR IGNORE INTO achievements VALUES (?, ?)", id, to_column(at));
}

std::map<std::string, Timestamp, std::less<>> load_achievements(Database& db) {
    std::map<std::string, Timestamp, std::less<>> earned;
    for (SQLite::Statement row(db, "SELECT id, at FROM achievements"); row.executeStep();)
        earned[row.getColumn(0).getString()] = timestamp_in(row.getColumn(1));
    return earned;
}

}  // namespace sg
