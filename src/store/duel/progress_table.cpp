#include "store/duel/progress_table.hpp"

#include <algorithm>

#include "store/duel/duel_table.hpp"
#include "store/save/sql.hpp"

namespace sg {

void save_beaten(Database& db, std::int64_t book_row, const std::string& opponent, Timestamp at) {
    execute(db, "INSERT OR IGNORE INTO duel_ladder VALUES (?, ?, ?)", book_row, opponent, to_column(at));
}

std::vector<std::string> load_beaten(Database& db, const RecordBook& book) {
    SQLite::Statement row =
        query(db, "SELECT opponent FROM duel_ladder WHERE book = ? ORDER BY at, rowid", find_book(db, book));
    std::vector<std::string> beaten;
    while (row.executeStep()) beaten.push_back(row.getColumn(0).getString());
    return beaten;
}

void forget_rounds(Database& db) {
    execute(db, "UPDATE duel_books SET forgotten_through = rounds");
}

int count_unforgotten(Database& db, const RecordBook& book) {
    SQLite::Statement since =
        query(db, "SELECT rounds - forgotten_through FROM duel_books WHERE key = ?", book.key);
    return since.executeStep() ? std::max(0, since.getColumn(0).getInt()) : 0;
}

std::vector<Round> load_remembered(Database& db, int most, const RecordBook& book) {
    std::vector<Round> rounds = load_rounds(db, 0, std::min(count_unforgotten(db, book), most), book);
    std::ranges::reverse(rounds);
    return rounds;
}

}  // namespace sg
