// A "record book" holds all the saved Duel records of one rule set.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/duel/rule_set.hpp"
#include "store/save/database.hpp"

namespace sg {

// A default-constructed RecordBook is the one for the classic rules.
struct RecordBook {
    // Made from the set's id and which gesture beats which. Changing the wording, art or order keeps the same
    // key.
    std::string key{RuleSet::classic_id};
    std::string rules_id{RuleSet::classic_id};
    std::vector<std::string> gestures{"rock", "paper", "scissors"};  // the id of each Throw

    const std::string& operator[](Throw thrown) const { return gestures[index_of(thrown)]; }
    bool operator==(const RecordBook&) const = default;
};

RecordBook book_of(const RuleSet& rules);

// Returns the book's row id, adding the book if it is new.
std::int64_t open_book(Database& db, const RecordBook& book);
// Returns the book's row id, or 0 if the save has no such book.
std::int64_t find_book(Database& db, const RecordBook& book);
// Loads every book: classic first, then the others in the order that they were first played.
std::vector<RecordBook> load_books(Database& db);

void save_chosen_rules(Database& db, const RuleSet& rules);
// Returns the set that was last chosen, even if it has been reworded since, or else the first of `sets`.
SharedRules load_chosen_rules(Database& db, std::span<const SharedRules> sets);

}  // namespace sg
