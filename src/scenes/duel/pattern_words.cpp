#include "scenes/duel/pattern_words.hpp"

namespace sg {
namespace {

// Looks up the words for throws, steps and outcomes. Each classic throw has its own catalogue entry. Other
// gestures use the group's `named` entry, with their name filled in.
struct PatternWords {
    const Catalogue& text;
    const RuleSet& rules;

    std::string in(std::string_view group, Throw thrown) const {
        if (rules.id == RuleSet::classic_id) return text.in(group, id_of(thrown));
        return text.in(group, "named", {{"gesture", rules[thrown].name.in(text("language.code"))}});
    }
    template <class Item>
    std::string in(std::string_view group, Item item) const {
        return text.in(group, id_of(item));
    }
};

// Appends a list such as "rock, then paper", using the phrase for this kind of cue.
template <class Item>
void add_cue_part(std::string& phrase, const PatternWords& words, std::string_view kind,
                  std::string_view names, const std::vector<Item>& items) {
    if (items.empty()) return;
    std::string list;
    for (const Item item : items)
        list += (list.empty() ? "" : words.text("cue.then")) + words.in(names, item);
    if (items.size() == 2 && items[0] == items[1]) list = words.in(std::string(names) + "_twice", items[0]);
    phrase += (phrase.empty() ? "" : words.text("cue.and")) + words.text.in("cue", kind, {{"list", list}});
}

std::string cue_phrase(const PatternWords& words, const Cue& cue) {
    std::string phrase;
    add_cue_part(phrase, words, "steps", "cue.step", cue.steps);
    add_cue_part(phrase, words, "player", "cue.throw", cue.player);
    add_cue_part(phrase, words, "machine", "cue.throw", cue.machine);
    add_cue_part(phrase, words, "outcomes", "cue.outcome", cue.outcomes);
    const std::size_t items = cue.steps.size() + cue.player.size() + cue.machine.size() + cue.outcomes.size();
    return items > 1 ? words.text("cue.long", {{"list", phrase}}) : phrase;
}

std::string move_phrase(const PatternWords& words, std::string_view verbs, const Pattern& pattern) {
    if (pattern.frame == Frame::Throw) return words.in(verbs, throw_at(pattern.move));
    return words.text.in(verbs, std::string(pattern.frame == Frame::Step ? "step_" : "reply_")
                                    .append(id_of(all_steps[pattern.move])));
}

// Returns the sentence for a pattern, from the text `id`, or from `id` + "_after" if the pattern has a cue.
std::string pattern_sentence(const PatternWords& words, const std::string& id, std::string_view verbs,
                             const Pattern& pattern) {
    const std::string cue = cue_phrase(words, pattern.cue);
    return words.text(cue.empty() ? id : id + "_after", {{"cue", cue},
                                                         {"move", move_phrase(words, verbs, pattern)},
                                                         {"count", pattern.times},
                                                         {"out_of", pattern.out_of}});
}

std::string evidence(const PatternWords& words, const Reading& reading) {
    switch (reading.ground) {
        case Ground::People: return pattern_sentence(words, "reason.people", "move.people", reading.pattern);
        case Ground::Habit: return pattern_sentence(words, "reason.habit", "move.you", reading.pattern);
        case Ground::Echo: return words.text("reason.echo", {{"count", reading.length}});
        case Ground::Rhythm: return words.text("reason.rhythm", {{"count", reading.length}});
        default: return words.text("reason.second_guess");
    }
}

}  // namespace

std::string throw_words(const Catalogue& text, const RuleSet& rules, std::string_view group, Throw thrown) {
    return PatternWords{text, rules}.in(group, thrown);
}

std::string describe(const Catalogue& text, const Pattern& pattern, const RuleSet& rules) {
    return pattern_sentence({text, rules}, "reason.habit", "move.you", pattern);
}

std::string describe(const Catalogue& text, const Reading& reading, const RuleSet& rules) {
    if (reading.ground == Ground::Guess) return text("reason.guess");
    if (reading.ground == Ground::Guard) return text("reason.guard");
    const PatternWords words{text, rules};
    return text("reason.expected",
                {{"evidence", evidence(words, reading)}, {"throw", words.in("cue.throw", reading.expected)}});
}

}  // namespace sg
