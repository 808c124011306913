// Each rule set has a book of its own in the save, which holds all its Duel records.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/duel/rule_set.hpp"
#include "store/save/database.hpp"

namespace sg {

// Classic's, unless it is filled in.
struct RecordBook {
    // The set's id, gestures and pairs in full. Its wording, art and order may change.
    std::string key{RuleSet::classic_id};
    std::string rules_id{RuleSet::classic_id};
    std::vector<std::string> gestures{"rock", "paper", "scissors"};  // the id of each Throw

    const std::string& operator[](Throw thrown) const { return gestures[index_of(thrown)]; }
    bool operator==(const RecordBook&) const = default;
};

RecordBook book_of(const RuleSet& rules);

// Its row, which is added if there is none.
std::int64_t open_book(Database& db, const RecordBook& book);
// Its row, or 0.
std::int64_t find_book(Database& db, const RecordBook& book);
// Classic's, and then the others as they were first played.
std::vector<RecordBook> load_books(Database& db);

void save_chosen_rules(Database& db, const RuleSet& rules);
// The one of `sets` that was last chosen, even if it has been reworded; or else the first.
SharedRules load_chosen_rules(Database& db, std::span<const SharedRules> sets);

}  // namespace sg
