#include "store/profile/achievement_table.hpp"

#include "store/save/sql.hpp"

namespace sg {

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
