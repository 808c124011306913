#include "store/rules/rule_set_file.hpp"

#include <algorithm>

#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"
#include "store/files/typed_name.hpp"
#include "store/rules/drawing.hpp"
#include "store/rules/rule_set_words.hpp"

namespace sg {
namespace {

constexpr std::size_t longest_art_name = 100;

// A rule set while it is being read.
struct ParsedRules {
    RuleSet rules;
    std::vector<TomlField> tables;         // one for each gesture
    std::map<std::string, Throw> by_name;  // keyed by id_from() of each name and id

    ErrorValues names(Throw first, Throw second) const {
        return {{"first", rules[first].name.in("en")}, {"second", rules[second].name.in("en")}};
    }
};

// Returns the `id` key, or the name if that is missing or empty.
std::string read_id(const TomlField& table, const Wording& name, std::size_t longest) {
    const std::optional<TomlField> given = table.find("id");
    std::string typed = given ? read_shown_text(*given, longest) : "";
    if (typed.empty()) typed = name.in("en");
    std::string id = id_from(typed);
    if (id.empty()) given.value_or(table).fail("no_letter", {{"name", typed}});
    return id;
}

void add_gesture(ParsedRules& parsed, const TomlField& table) {
    if (parsed.rules.size() == RuleSet::most_gestures)
        table.fail("too_many_gestures", {{"most", std::to_string(RuleSet::most_gestures)}});
    table.allow_keys({"name", "beats", "art", "id"});
    const TomlField name = table["name"];
    Gesture gesture{.name = read_wording(name, longest_gesture_name)};
    if (gesture.name.texts.empty()) name.fail("empty_name");
    gesture.id = read_id(table, gesture.name, longest_gesture_name);

    const Throw thrown = throw_at(parsed.rules.size());
    const auto claim = [&](const std::string& typed) {
        const std::string id = id_from(typed);
        if (!id.empty() && parsed.by_name.emplace(id, thrown).first->second != thrown)
            name.fail("repeated_gesture", {{"name", typed}});
    };
    for (const auto& [language, text] : gesture.name.texts) claim(text);
    claim(gesture.id);
    parsed.rules.gestures.push_back(std::move(gesture));
    parsed.tables.push_back(table);
}

void add_victory(ParsedRules& parsed, Throw winner, const TomlField& field, const std::string& loser_name,
                 const Wording& verbs) {
    const auto found = parsed.by_name.find(id_from(loser_name));
    if (found == parsed.by_name.end()) field.fail("unknown_gesture", {{"name", loser_name}});
    const Throw loser = found->second;
    RuleSet& rules = parsed.rules;
    if (loser == winner) field.fail("beats_itself", parsed.names(winner, loser));
    if (rules.beats(winner, loser)) field.fail("beats_twice", parsed.names(winner, loser));
    if (rules.beats(loser, winner)) field.fail("both_win", parsed.names(winner, loser));
    rules.victories.push_back({winner, loser, sentences_from(verbs, rules[winner].name, rules[loser].name)});
}

// Reads "rock", "rock, well" or "". A gesture whose own name holds a comma is not split.
void add_named_victories(ParsedRules& parsed, Throw winner, const TomlField& field) {
    const std::string typed = read_shown_text(field, longest_gesture_name * RuleSet::most_gestures);
    const bool one_name = parsed.by_name.contains(id_from(typed));
    for (const std::string& name : one_name ? std::vector{typed} : split(typed, ','))
        add_victory(parsed, winner, field, std::string(trimmed(name)), {});
}

// Records which gestures `winner` beats. `beats` is a text of names, a table of names with verbs, or a list
// of either.
void add_victories(ParsedRules& parsed, Throw winner, const TomlField& beats) {
    for (const TomlField& item : beats.items()) {
        if (!item.is_table()) {
            add_named_victories(parsed, winner, item);
            continue;
        }
        for (const TomlField& entry : item.entries())
            add_victory(parsed, winner, entry, entry.name(), read_wording(entry, longest_victory_text));
    }
}

void check_every_pair(const ParsedRules& parsed) {
    for (int later = 1; later < parsed.rules.size(); ++later)
        for (int earlier = 0; earlier < later; ++earlier)
            if (parsed.rules.victory_in(throw_at(earlier), throw_at(later)) == nullptr)
                parsed.tables[earlier].fail("no_winner", parsed.names(throw_at(earlier), throw_at(later)));
}

// Builds a default name from the set's gestures. The file name cannot be used, because an online rival
// receives only the text.
Wording named_after_gestures(const RuleSet& rules) {
    std::string name = rules.gestures[0].name.in("en");
    for (const int index : {1, 2}) name += ", " + rules.gestures[index].name.in("en");
    return {{{"en", rules.size() > 3 ? name + " +" + std::to_string(rules.size() - 3) : name}}};
}

void check_rules_size(std::uintmax_t bytes, const std::filesystem::path& path) {
    if (bytes > TomlField::most_bytes)
        refuse_file(path, 1, "too_large", {{"most", std::to_string(TomlField::most_bytes / 1024)}});
}

ParsedRules parse_rules(std::string_view bytes, const std::filesystem::path& path) {
    check_rules_size(bytes.size(), path);
    ParsedRules parsed;
    RuleSet& rules = parsed.rules;
    rules.source = plain_text(bytes, path);
    const TomlField top = TomlField::parse(rules.source, path);
    top.allow_keys({"name", "gesture", "id"});
    if (const std::optional<TomlField> gestures = top.find("gesture"))
        for (const TomlField& table : gestures->items()) add_gesture(parsed, table);
    if (rules.size() < RuleSet::fewest_gestures)
        top.fail("too_few_gestures", {{"least", std::to_string(RuleSet::fewest_gestures)}});
    for (const Throw winner : rules.throws())
        if (const std::optional<TomlField> beats = parsed.tables[index_of(winner)].find("beats"))
            add_victories(parsed, winner, *beats);
    check_every_pair(parsed);
    std::ranges::sort(rules.victories, {},
                      [](const Victory& won) { return std::pair{won.winner, won.loser}; });

    for (Gesture& gesture : rules.gestures) gesture.name = capitalised(gesture.name);
    if (const std::optional<TomlField> name = top.find("name"))
        rules.name = read_wording(*name, longest_set_name);
    if (rules.name.texts.empty()) rules.name = named_after_gestures(rules);
    rules.id = read_id(top, rules.name, longest_set_name);
    if (rules.id == RuleSet::classic_id && rules.source != classic_rules_text()) rules.id = "custom-classic";
    return parsed;
}

std::string find_art(const TomlField& field, const std::filesystem::path& folder) {
    const std::filesystem::path name = read_shown_text(field, longest_art_name);
    if (name.empty()) return "";
    if (lowered(name.extension().string()) != ".svg" || name.has_root_path() ||
        *name.lexically_normal().begin() == "..")
        field.fail("art_path");
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(folder / name, error);
    if (error) field.fail("art_unreadable", {{"name", name.string()}, {"detail", error.message()}});
    if (size > Drawing::most_file_bytes)
        field.fail("art_too_large",
                   {{"name", name.string()}, {"most", std::to_string(Drawing::most_file_bytes / 1024)}});
    return (folder / name).lexically_normal().string();
}

}  // namespace

RuleSet parse_rule_set(std::string_view text, const std::filesystem::path& path) {
    return parse_rules(text, path).rules;
}

RuleSet load_rule_set(const std::filesystem::path& path) {
    std::error_code error;
    if (const std::uintmax_t bytes = std::filesystem::file_size(path, error); !error)
        check_rules_size(bytes, path);
    ParsedRules parsed = parse_rules(read_text_file(path, TomlField::most_bytes), path);
    for (int index = 0; index < parsed.rules.size(); ++index)
        if (const std::optional<TomlField> art = parsed.tables[index].find("art"))
            parsed.rules.gestures[index].art = find_art(*art, std::filesystem::absolute(path).parent_path());
    return parsed.rules;
}

std::string_view classic_rules_text() {
    return
#include "store/classic.toml.inc"
        ;
}

}  // namespace sg
