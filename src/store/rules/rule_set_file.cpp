#include "store/rules/rule_set_file.hpp"

#include <algorithm>

#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"
#include "store/files/toml_text.hpp"
#include "store/files/typed_name.hpp"
#include "store/rules/rule_set_words.hpp"

namespace sg {
namespace {

constexpr std::uintmax_t most_art_bytes = 256UL * 1024;
constexpr std::size_t longest_art_name = 100;

std::string in_quotes(const std::string& name) {
    return '"' + name + '"';
}

// A set as it is read: its names are still as typed, and each one leads to its gesture.
struct RulesDraft {
    RuleSet rules;
    std::vector<TomlField> tables;
    std::map<std::string, Throw> called;

    std::string quoted(Throw thrown) const { return in_quotes(rules[thrown].name.in("en")); }
};

// The `id` key, or the name if that is missing or empty.
std::string read_id(const TomlField& table, const Wording& name, std::size_t longest) {
    const std::optional<TomlField> given = table.find("id");
    std::string typed = given ? read_shown_text(*given, longest) : "";
    if (typed.empty()) typed = name.in("en");
    std::string id = id_from(typed);
    if (id.empty()) given.value_or(table).fail(in_quotes(typed) + " needs a letter or a digit in it");
    return id;
}

void add_gesture(RulesDraft& draft, const TomlField& table) {
    if (draft.rules.size() == RuleSet::most_gestures)
        table.fail("a set has at most " + std::to_string(RuleSet::most_gestures) + " gestures");
    table.allow_keys({"name", "beats", "art", "id"});
    const TomlField name = table["name"];
    Gesture gesture{.name = read_wording(name, longest_gesture_name)};
    if (gesture.name.texts.empty()) name.fail("name is empty");
    gesture.id = read_id(table, gesture.name, longest_gesture_name);

    const Throw thrown = throw_at(draft.rules.size());
    const auto claim = [&](const std::string& typed) {
        const std::string id = id_from(typed);
        if (!id.empty() && draft.called.emplace(id, thrown).first->second != thrown)
            name.fail("two gestures are called " + in_quotes(typed));
    };
    for (const auto& [language, text] : gesture.name.texts) claim(text);
    claim(gesture.id);
    draft.rules.gestures.push_back(std::move(gesture));
    draft.tables.push_back(table);
}

void add_victory(RulesDraft& draft, Throw winner, const TomlField& field, const std::string& loser_name,
                 const Wording& verbs) {
    const auto found = draft.called.find(id_from(loser_name));
    if (found == draft.called.end()) field.fail("no gesture is called " + in_quotes(loser_name));
    const Throw loser = found->second;
    RuleSet& rules = draft.rules;
    if (loser == winner) field.fail(draft.quoted(winner) + " cannot beat itself");
    if (rules.beats(winner, loser))
        field.fail(draft.quoted(winner) + " beats " + draft.quoted(loser) + " twice");
    if (rules.beats(loser, winner))
        field.fail(draft.quoted(winner) + " and " + draft.quoted(loser) + " cannot both beat each other");
    rules.victories.push_back({winner, loser, sentences_from(verbs, rules[winner].name, rules[loser].name)});
}

// One name, several with commas between, or none.
void add_named_victories(RulesDraft& draft, Throw winner, const TomlField& field) {
    const std::string typed = read_shown_text(field, longest_gesture_name * RuleSet::most_gestures);
    const bool one_name = draft.called.contains(id_from(typed));
    for (const std::string& name : one_name ? std::vector{typed} : split(typed, ','))
        add_victory(draft, winner, field, std::string(trimmed(name)), {});
}

// Names, a table of names with their verbs, or a list of either.
void add_victories(RulesDraft& draft, Throw winner, const TomlField& beats) {
    for (const TomlField& item : beats.items()) {
        if (!item.is_table()) {
            add_named_victories(draft, winner, item);
            continue;
        }
        for (const TomlField& entry : item.entries())
            add_victory(draft, winner, entry, entry.name(), read_wording(entry, longest_victory_text));
    }
}

void check_every_pair(const RulesDraft& draft) {
    for (int later = 1; later < draft.rules.size(); ++later)
        for (int earlier = 0; earlier < later; ++earlier)
            if (draft.rules.victory_in(throw_at(earlier), throw_at(later)) == nullptr)
                draft.tables[earlier].fail("nothing says whether " + draft.quoted(throw_at(earlier)) +
                                           " or " + draft.quoted(throw_at(later)) + " wins");
}

// Not after its file, which the other end of a network does not have.
Wording named_after_gestures(const RuleSet& rules) {
    std::string name = rules.gestures[0].name.in("en");
    for (const int index : {1, 2}) name += ", " + rules.gestures[index].name.in("en");
    return {{{"en", rules.size() > 3 ? name + " +" + std::to_string(rules.size() - 3) : name}}};
}

void check_rules_size(std::uintmax_t bytes, const std::filesystem::path& path) {
    if (bytes > TomlField::most_bytes)
        fail_at_line(path.string(), 1, "larger than " + std::to_string(TomlField::most_bytes / 1024) + " KB");
}

RulesDraft read_draft(std::string_view bytes, const std::filesystem::path& path) {
    check_rules_size(bytes.size(), path);
    RulesDraft draft;
    RuleSet& rules = draft.rules;
    rules.source = plain_text(bytes, path);
    const TomlField top = TomlField::parse(rules.source, path);
    top.allow_keys({"name", "gesture", "id"});
    if (const std::optional<TomlField> gestures = top.find("gesture"))
        for (const TomlField& table : gestures->items()) add_gesture(draft, table);
    if (rules.size() < RuleSet::fewest_gestures)
        top.fail("a set has at least " + std::to_string(RuleSet::fewest_gestures) +
                 " gestures, each under a line [[gesture]]");
    for (const Throw winner : rules.throws())
        if (const std::optional<TomlField> beats = draft.tables[index_of(winner)].find("beats"))
            add_victories(draft, winner, *beats);
    check_every_pair(draft);
    std::ranges::sort(rules.victories, {},
                      [](const Victory& won) { return std::pair{won.winner, won.loser}; });

    for (Gesture& gesture : rules.gestures) gesture.name = capitalised(gesture.name);
    if (const std::optional<TomlField> name = top.find("name"))
        rules.name = read_wording(*name, longest_set_name);
    if (rules.name.texts.empty()) rules.name = named_after_gestures(rules);
    rules.id = read_id(top, rules.name, longest_set_name);
    if (rules.id == RuleSet::classic_id && rules.source != classic_rules_text()) rules.id = "custom-classic";
    return draft;
}

std::string find_art(const TomlField& field, const std::filesystem::path& folder) {
    const std::filesystem::path name = read_shown_text(field, longest_art_name);
    if (name.empty()) return "";
    if (name.extension() != ".svg" || name.is_absolute() || *name.lexically_normal().begin() == "..")
        field.fail("art must be a .svg file beside this one, or in a folder under it");
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(folder / name, error);
    if (error) field.fail(name.string() + ": " + error.message());
    if (size > most_art_bytes)
        field.fail(name.string() + " is larger than " + std::to_string(most_art_bytes / 1024) + " KB");
    return (folder / name).lexically_normal().string();
}

}  // namespace

RuleSet parse_rule_set(std::string_view text, const std::filesystem::path& path) {
    return read_draft(text, path).rules;
}

RuleSet load_rule_set(const std::filesystem::path& path) {
    std::error_code error;
    if (const std::uintmax_t bytes = std::filesystem::file_size(path, error); !error)
        check_rules_size(bytes, path);
    RulesDraft draft = read_draft(read_text_file(path, TomlField::most_bytes), path);
    for (int index = 0; index < draft.rules.size(); ++index)
        if (const std::optional<TomlField> art = draft.tables[index].find("art"))
            draft.rules.gestures[index].art = find_art(*art, std::filesystem::absolute(path).parent_path());
    return draft.rules;
}

std::string_view classic_rules_text() {
    return
#include "store/classic.toml.inc"
        ;
}

}  // namespace sg
