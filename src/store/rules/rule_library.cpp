#include "store/rules/rule_library.hpp"

#include <algorithm>
#include <stdexcept>

#include "store/files/folders.hpp"
#include "store/files/plain_words.hpp"
#include "store/rules/rule_set_file.hpp"

namespace sg {
namespace {

// Lists the rule-set files. Skips hidden files, such as an editor's lock and backup files.
std::vector<std::filesystem::path> rule_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        const std::string name = lowered(entry.path().filename().string());
        if (name.ends_with(".toml") && !name.starts_with('.') && entry.is_regular_file(error))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

// Adds the set to `sets` and returns it. If an identical set is already there, returns that one instead.
SharedRules add_rule_set(std::vector<SharedRules>& sets, RuleSet rules) {
    for (const SharedRules& known : sets)
        if (known->source == rules.source && known->gestures == rules.gestures) return known;
    return sets.emplace_back(std::make_shared<const RuleSet>(std::move(rules)));
}

}  // namespace

std::vector<SharedRules> load_rule_sets(const std::filesystem::path& player_folder, Notices& notices) {
    std::vector<SharedRules> sets;
    add_rule_set(sets, parse_rule_set(classic_rules_text(), "classic.toml"));
    for (const std::filesystem::path& folder : {asset_folder() / "rules", player_folder}) {
        std::vector<std::filesystem::path> files = rule_files_in(folder);
        if (files.size() > most_player_rule_sets) {
            notices.push_back({"notice.rules_too_many", {{"most", std::to_string(most_player_rule_sets)}}});
            files.resize(most_player_rule_sets);
        }
        for (const std::filesystem::path& file : files) {
            try {
                add_rule_set(sets, load_rule_set(file));
            } catch (const FailureError& error) {
                notices.push_back({"notice.rules_skipped", {}, error.failure});
            }
        }
    }
    return sets;
}

SharedRules pick_rule_set(std::vector<SharedRules>& sets, const std::string& name,
                          const std::filesystem::path& player_folder) {
    const std::string wanted = lowered(trimmed(name));
    std::string ids;
    for (const SharedRules& known : sets) {
        if (known->id == wanted) return known;
        ids += (ids.empty() ? "" : ", ") + known->id;
    }
    std::error_code error;
    if (std::filesystem::exists(name, error)) return add_rule_set(sets, load_rule_set(name));
    for (const std::filesystem::path& file : rule_files_in(player_folder))
        if (lowered(file.stem().string()) == wanted || lowered(file.filename().string()) == wanted)
            return add_rule_set(sets, load_rule_set(file));
    throw std::runtime_error("no rule set or file is called '" + name + "'; the sets are " + ids);
}

}  // namespace sg
