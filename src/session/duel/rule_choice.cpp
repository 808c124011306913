#include "session/duel/rule_choice.hpp"

#include <algorithm>

#include "store/duel/record_book.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

void RuleChoice::choose(SharedRules rules) {
    if (std::ranges::count(sets_, rules) == 0) sets_.push_back(rules);
    saves_.write([rules](Database& db) { save_chosen_rules(db, *rules); });
    if (rules == duel_.rules())
        duel_.start_match(duel_.match().format);
    else
        duel_.switch_rules(std::move(rules));
}

}  // namespace sg
