#include "session/session.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/duel/tells.hpp"
#include "session/entropy.hpp"
#include "store/files/file_error.hpp"
#include "store/files/folders.hpp"
#include "store/rules/rule_library.hpp"
#include "store/rules/rule_set_file.hpp"
#include "store/vault/heist_file.hpp"

namespace sg {
namespace {

SharedRules rules_named_in(const SessionSetup& setup, std::vector<SharedRules>& sets) try {
    return setup.rules.empty() ? nullptr : pick_rule_set(sets, setup.rules, setup.folders.rules());
} catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string("--rules: ") + error.what());
}

Save open_save_for(const SessionSetup& setup, Notices& notices) {
    make_private(setup.folders);
    Save save(save_of(setup.folders, setup.profile), fresh_id(), setup.disk_thread);
    const auto attempt = [&](const auto& change, const char* done_id, const char* failed_id) {
        try {
            change();
            notices.push_back({done_id});
        } catch (const std::runtime_error& error) {
            notices.push_back({failed_id, {}, failure_of(error)});
        }
    };
    if (setup.erase_history)
        attempt([&] { save.erase(); }, "notice.history_erased", "notice.history_not_erased");
    if (!setup.save_to_load.empty())
        attempt([&] { save.replace_with(setup.save_to_load); }, "load_save.done", "load_save.failed");
    return save;
}

}  // namespace

Session::Session(const SessionSetup& setup)
    : seed_(setup.seed),
      rules_folder_(setup.folders.rules()),
      rule_sets_(load_rule_sets(rules_folder_, notices_)),
      named_rules_(rules_named_in(setup, rule_sets_)),
      saves_(open_save_for(setup, notices_), notices_),
      achievements_(saves_),
      services_{saves_, achievements_, notices_, setup.clock},
      preferences_(setup.folders.settings(), saves_, notices_),
      profiles_(setup.folders, setup.profile, saves_, notices_),
      exporter_(setup.folders.exports(), setup.profile.name, setup.clock, saves_),
      records_(saves_),
      duel_(opening_duel(setup), setup.seed, services_, records_, preferences_, setup.difficulty),
      vault_(read_heist(asset_folder() / "vault" / "heist.toml"), setup.seed, services_),
      hunt_(setup.seed, services_),
      gauntlet_(setup.gauntlet_folder, setup.seed, services_),
      party_(services_, rules_reader()),
      couch_(setup.seed, services_, party_),
      tournament_(setup.seed, services_, rules_reader(), party_),
      memos_(saves_),
      online_(setup.online, setup.folders.data / "host.key", services_, memos_, rules_reader()) {
    saves_.settle();
    if (setup.disk_thread) saves_.start_thread();
    if (setup.storage != nullptr) saves_.use_storage(*setup.storage);
}

Session::~Session() {
    // Quitting keeps an online seat for the next launch. A change of profile does not, so tell the rival.
    if (profiles_.next_visit()) online_.leave();
}

Duel Session::opening_duel(const SessionSetup& setup) {
    SharedRules rules = named_rules_ ? named_rules_ : rule_sets_.front();
    if (!named_rules_)
        saves_.read([sets = rule_sets_](Database& db) { return load_chosen_rules(db, sets); },
                    [&rules](const SharedRules& chosen) { rules = chosen; });
    saves_.settle();
    records_.switch_to(book_of(*rules), [] {});
    saves_.settle();
    const std::string_view opponent =
        setup.opponent.empty() ? records_.next_rung() : std::string_view(setup.opponent);
    return {opponent, setup.format, setup.seed, rules, throws_of(records_.remembered())};
}

bool Session::reload_files() {
    const std::size_t notices_before = notices_.size();
    rule_choice().update(load_rule_sets(rules_folder_, notices_));
    if (const std::optional<Failure> failure = gauntlet_.load_files())
        notify({"notice.not_reloaded", {}, failure});
    return notices_.size() == notices_before;
}

RulesFrom Session::rules_reader() const {
    return [this](const std::string& source) { return rules_from(source); };
}

SharedRules Session::rules_from(const std::string& source) const {
    const auto known = std::ranges::find(rule_sets_, source, &RuleSet::source);
    return known != rule_sets_.end() ? *known
                                     : std::make_shared<const RuleSet>(parse_rule_set(source, "rules"));
}

}  // namespace sg
