#include "lab/duel/rules.hpp"

#include <fmt/format.h>

#include <set>

#include "lab/json.hpp"
#include "store/files/folders.hpp"
#include "store/rules/drawing.hpp"
#include "store/rules/rule_library.hpp"

namespace sg::lab {
namespace {

std::string english_name(const RuleSet& rules, Throw thrown) {
    return rules[thrown].name.in("en");
}

std::string english_sentence(const RuleSet& rules, const Victory& victory) {
    if (!victory.sentence.texts.empty()) return victory.sentence.in("en");
    return english_name(rules, victory.winner) + " beats " + english_name(rules, victory.loser);
}

// Draws each piece of art as the game does, and returns the message for each that is refused.
std::vector<std::string> art_faults(const RuleSet& rules) {
    std::vector<std::string> faults;
    std::set<std::string> tried{""};
    for (const Gesture& gesture : rules.gestures) {
        try {
            if (tried.insert(gesture.art).second) draw_player_art(gesture.art);
        } catch (const FailureError& error) {
            faults.emplace_back(error.what());
        }
    }
    return faults;
}

Json rules_json(const RuleSet& rules) {
    Json gestures = Json::array();
    for (const Throw thrown : rules.throws()) {
        Json beaten = Json::array();
        for (const Throw other : rules.throws())
            if (rules.beats(thrown, other)) beaten.push_back(rules[other].id);
        gestures.push_back(
            {{"id", rules[thrown].id}, {"name", english_name(rules, thrown)}, {"beats", beaten}});
    }
    Json pairs = Json::array();
    for (const Victory& victory : rules.victories)
        pairs.push_back({{"winner", rules[victory.winner].id},
                         {"loser", rules[victory.loser].id},
                         {"sentence", english_sentence(rules, victory)}});
    return {{"id", rules.id},
            {"name", rules.name.in("en")},
            {"balanced", rules.balanced()},
            {"gestures", gestures},
            {"pairs", pairs},
            {"art_faults", art_faults(rules)}};
}

std::string balance_note(const RuleSet& rules) {
    if (rules.balanced()) return fmt::format("Balanced: each gesture beats {}.\n", rules.size() / 2);
    std::string counts;
    for (const Throw thrown : rules.throws())
        counts += fmt::format("{}{} beats {}", counts.empty() ? "" : ", ", english_name(rules, thrown),
                              std::ranges::count(rules.victories, thrown, &Victory::winner));
    return "Note: this set is unbalanced, which is allowed. " + counts + ".\n";
}

}  // namespace

void print_rules(const std::string& name, const std::filesystem::path& data_dir, bool json,
                 std::ostream& out) {
    const std::filesystem::path folder = player_folders(data_dir).rules();
    Notices about_other_files;
    std::vector<SharedRules> sets = load_rule_sets(folder, about_other_files);
    const SharedRules rules = pick_rule_set(sets, name, folder);
    if (json) {
        print_json(rules_json(*rules), out);
        return;
    }
    out << fmt::format("{}: {} gestures\n", rules->name.in("en"), rules->size());
    for (const Victory& victory : rules->victories) out << "  " << english_sentence(*rules, victory) << '\n';
    out << balance_note(*rules);
    for (const std::string& fault : art_faults(*rules))
        out << "Note: a letter stands in for " << fault << ".\n";
}

}  // namespace sg::lab
