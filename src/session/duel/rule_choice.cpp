#include "session/duel/rule_choice.hpp"

#include <algorithm>

#include "store/duel/record_book.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

const SharedRules& RuleChoice::current() const {
    return own_set_ ? sets_[*own_set_] : duel_.rules();
}

void RuleChoice::choose(SharedRules rules) {
    if (std::ranges::count(sets_, rules) == 0) sets_.push_back(rules);
    if (use_ == Use::WithPeople) {
        own_set_ = static_cast<std::size_t>(std::ranges::find(sets_, rules) - sets_.begin());
        return;
    }
    saves_.write([rules](Database& db) { save_chosen_rules(db, *rules); });
    if (rules == duel_.rules())
        duel_.start_match(duel_.match().format);
    else
        duel_.switch_rules(std::move(rules));
}

void RuleChoice::update(const std::vector<SharedRules>& fresh) {
    const auto is_in = [](const std::vector<SharedRules>& sets, const SharedRules& rules) {
        return std::ranges::count(sets, rules->source, &RuleSet::source) > 0;
    };
    for (const SharedRules& rules : fresh) {
        if (is_in(sets_, rules)) continue;
        const auto old = std::ranges::find_if(sets_, [&](const SharedRules& known) {
            return known->id == rules->id && known != current() && !is_in(fresh, known);
        });
        (old == sets_.end() ? sets_.emplace_back() : *old) = rules;
    }
}

}  // namespace sg
