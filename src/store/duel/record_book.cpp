#include "store/duel/record_book.hpp"

#include <algorithm>

#include "store/files/plain_words.hpp"
#include "store/save/sql.hpp"

namespace sg {

RecordBook book_of(const RuleSet& rules) {
    if (rules.id == RuleSet::classic_id) return {};
    std::vector<std::string> pairs(rules.victories.size());
    std::ranges::transform(rules.victories, pairs.begin(), [&](const Victory& victory) {
        return rules[victory.winner].id + '>' + rules[victory.loser].id;
    });
    std::ranges::sort(pairs);
    std::vector<std::string> gestures(rules.gestures.size());
    std::ranges::transform(rules.gestures, gestures.begin(), &Gesture::id);
    return {rules.id + ' ' + listed(pairs, " "), rules.id, gestures};
}

std::int64_t open_book(Database& db, const RecordBook& book) {
    execute(db, "INSERT OR IGNORE INTO duel_books (key, rules, gestures) VALUES (?, ?, ?)", book.key,
            book.rules_id, listed(book.gestures, " "));
    return find_book(db, book);
}

std::int64_t find_book(Database& db, const RecordBook& book) {
    return query_number(db, "SELECT id FROM duel_books WHERE key = ?", book.key);
}

std::vector<RecordBook> load_books(Database& db) {
    SQLite::Statement row(db, "SELECT key, rules, gestures FROM duel_books ORDER BY id");
    std::vector<RecordBook> books;
    while (row.executeStep()) {
        books.push_back({row.getColumn(0).getString(), row.getColumn(1).getString(),
                         split(row.getColumn(2).getString(), ' ')});
        if (books.back().gestures.size() > RuleSet::most_gestures)
            throw SQLite::Exception("a saved rule set has too many gestures");
    }
    return books;
}

void save_chosen_rules(Database& db, const RuleSet& rules) {
    execute(db, "REPLACE INTO chosen_rules VALUES (1, ?, ?)", rules.id, rules.source);
}

SharedRules load_chosen_rules(Database& db, std::span<const SharedRules> sets) {
    SQLite::Statement row(db, "SELECT rules, source FROM chosen_rules");
    if (!row.executeStep()) return sets.front();
    auto found = std::ranges::find(sets, row.getColumn(1).getString(), &RuleSet::source);
    if (found == sets.end()) found = std::ranges::find(sets, row.getColumn(0).getString(), &RuleSet::id);
    return found == sets.end() ? sets.front() : *found;
}

}  // namespace sg
