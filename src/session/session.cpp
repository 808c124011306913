#include "session/session.hpp"

#include <algorithm>
#include <stdexcept>

#include "store/rule_library.hpp"
#include "store/rule_set_file.hpp"

namespace sg {
namespace {

SharedRules rules_named_in(const SessionSetup& setup, std::vector<SharedRules>& sets) try {
    return setup.rules.empty() ? nullptr : pick_rule_set(sets, setup.rules, setup.folders.rules());
} catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string("--rules: ") + error.what());
}

}  // namespace

Session::Session(const SessionSetup& setup)
    : seed_(setup.seed),
      rule_sets_(load_rule_sets(setup.folders.rules(), notices_)),
      opening_rules_(rules_named_in(setup, rule_sets_)),
      saves_(SaveFile::open_or_recover(setup.folders.save(), notices_), notices_),
      preferences_(setup.folders.settings(), saves_, notices_),
      records_(saves_),
      duel_(Duel(setup.opponent, setup.format, setup.seed, rule_sets_.front()), setup.seed, setup.clock,
            saves_, records_),
      vault_(setup.seed, setup.clock, saves_),
      gauntlet_(setup.gauntlet_folder, setup.seed, setup.clock, saves_, notices_),
      couch_(setup.seed),
      tournament_(setup.seed, saves_, notices_,
                  [this](const std::string& source) { return rules_from(source); }),
      memos_(saves_),
      achievements_(setup.clock, saves_),

      online_(setup.online, setup.clock, saves_,
              [this](const std::string& source) { return rules_from(source); }) {
    if (!opening_rules_)
        saves_.read([sets = rule_sets_](Database& db) { return load_chosen_rules(db, sets); },
                    [this](const SharedRules& chosen) { opening_rules_ = chosen; });
    records_.refresh();
    settle();
    duel_.recall_player();
    if (opening_rules_ && opening_rules_ != rules()) duel_.switch_rules(opening_rules_);
    settle();
}

void Session::choose_rules(SharedRules rules) {
    if (std::ranges::count(rule_sets_, rules) == 0) rule_sets_.push_back(rules);
    saves_.write([rules](Database& db) { save_chosen_rules(db, *rules); });
    if (rules == duel_.rules())
        duel_.start_match(duel_.match().format);
    else
        duel_.switch_rules(std::move(rules));
}

SharedRules Session::rules_from(const std::string& source) const {
    const auto known = std::ranges::find(rule_sets_, source, &RuleSet::source);
    return known != rule_sets_.end() ? *known
                                     : std::make_shared<const RuleSet>(parse_rule_set(source, "rules"));
}

}  // namespace sg
