#include "store/progress_table.hpp"

#include <algorithm>

#include "store/duel_table.hpp"
#include "store/sql.hpp"

namespace sg {

void save_beaten(Database& db, const std::string& opponent, Timestamp at) {
    execute(db, "INSERT OR IGNORE INTO duel_ladder VALUES (?, ?)", opponent, to_column(at));
}

std::vector<std::string> load_beaten(Database& db) {
    SQLite::Statement row(db, "SELECT opponent FROM duel_ladder ORDER BY at, rowid");
    std::vector<std::string> beaten;
    while (row.executeStep()) beaten.push_back(row.getColumn(0).getString());
    return beaten;
}

void forget_rounds(Database& db) {
    execute(db, "UPDATE duel_totals SET forgotten_through = (SELECT ifnull(max(id), 0) FROM duel_rounds)");
}

std::vector<Round> load_remembered(Database& db, int most) {
    const int since = db.execAndGet(
        "SELECT (SELECT ifnull(max(id), 0) FROM duel_rounds) - forgotten_through FROM duel_totals");
    std::vector<Round> rounds = load_rounds(db, 0, std::clamp(since, 0, most));
    std::ranges::reverse(rounds);
    return rounds;
}

}  // namespace sg
