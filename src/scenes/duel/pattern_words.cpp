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

// In the classic rules a change of throw comes with an example, such as "rock to paper". The example ends on
// `example`.
std::string move_phrase(const PatternWords& words, std::string_view verbs, const Pattern& pattern,
                        std::optional<Throw> example) {
    if (pattern.frame == Frame::Throw) return words.in(verbs, throw_at(pattern.move));
    const Step step = all_steps[pattern.move];
    std::string move = words.text.in(
        verbs, std::string(pattern.frame == Frame::Step ? "step_" : "reply_").append(id_of(step)));
    if (pattern.frame != Frame::Step || step == Step::Stay || !words.rules.plays_as_classic()) return move;
    const Throw to = example.value_or(shifted(Throw::Rock, pattern.move));
    return words.text("move.example", {{"move", move},
                                       {"from", words.in("cue.throw", shifted(to, -pattern.move))},
                                       {"to", words.in("cue.throw", to)}});
}

// Returns the sentence for a pattern, from the text `id`, or from `id` + "_after" if the pattern has a cue.
std::string pattern_sentence(const PatternWords& words, const std::string& id, std::string_view verbs,
                             const Pattern& pattern, std::optional<Throw> example = std::nullopt) {
    const std::string cue = cue_phrase(words, pattern.cue);
    return words.text(cue.empty() ? id : id + "_after",
                      {{"cue", cue},
                       {"move", move_phrase(words, verbs, pattern, example)},
                       {"count", pattern.times},
                       {"out_of", pattern.out_of}});
}

}  // namespace

std::string throw_words(const Catalogue& text, const RuleSet& rules, std::string_view group, Throw thrown) {
    return PatternWords{text, rules}.in(group, thrown);
}

std::string describe(const Catalogue& text, const Pattern& pattern, const RuleSet& rules) {
    return pattern_sentence({text, rules}, "reason.habit", "move.you", pattern);
}

std::string describe_hunch(const Catalogue& text, const Pattern& pattern, const RuleSet& rules) {
    return pattern_sentence({text, rules}, "reason.suspect", "move.you", pattern);
}

std::string describe_evidence(const Catalogue& text, const Reading& reading, const RuleSet& rules) {
    const PatternWords words{text, rules};
    const Pattern& pattern = reading.pattern;
    std::vector<Value> values{{"length", reading.length},
                              {"throw", words.in("cue.throw", reading.expected)},
                              {"count", pattern.times},
                              {"out_of", pattern.out_of}};
    switch (reading.ground) {
        case Ground::Guess: return text("reason.guess");
        case Ground::Guard: return text("reason.guard");
        case Ground::Hunch: return text("reason.hunch");
        case Ground::People:
            return pattern_sentence(words, "reason.people", "move.people", pattern, reading.expected);
        case Ground::Habit:
            return pattern_sentence(words, "reason.seen", "move.had", pattern, reading.expected);
        case Ground::Echo: return text("reason.echo", values);
        case Ground::Rhythm: break;
    }
    values.emplace_back("from", words.in("cue.throw", shifted(reading.expected, -pattern.move)));
    return text("reason.rhythm", values);
}

std::string describe(const Catalogue& text, const Reading& reading, Throw answer, const RuleSet& rules) {
    const PatternWords words{text, rules};
    return text(reading.expects() ? "reason.expected" : "reason.unexpected",
                {{"evidence", describe_evidence(text, reading, rules)},
                 {"throw", words.in("cue.throw", reading.expected)},
                 {"answer", words.in("cue.throw", answer)}});
}

std::string in_round(const Catalogue& text, int number, const std::string& reason) {
    return text("recap.title", {{"number", number}, {"what", reason}});
}

}  // namespace sg
