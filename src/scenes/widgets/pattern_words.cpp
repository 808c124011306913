#include "scenes/widgets/pattern_words.hpp"

namespace sg {
namespace {

// "rock, then paper", set in that kind of cue's phrase.
template <class Item>
void add_cue_part(std::string& phrase, const Catalogue& text, std::string_view kind, std::string_view names,
                  const std::vector<Item>& items) {
    if (items.empty()) return;
    std::string list;
    for (const Item item : items)
        list += (list.empty() ? "" : text("cue.then")) + text.in(names, id_of(item));
    if (items.size() == 2 && items[0] == items[1])
        list = text.in(std::string(names) + "_twice", id_of(items[0]));
    phrase += (phrase.empty() ? "" : text("cue.and")) + text.in("cue", kind, {{"list", list}});
}

std::string cue_phrase(const Catalogue& text, const Cue& cue) {
    std::string phrase;
    add_cue_part(phrase, text, "steps", "cue.step", cue.steps);
    add_cue_part(phrase, text, "player", "cue.throw", cue.player);
    add_cue_part(phrase, text, "machine", "cue.throw", cue.machine);
    add_cue_part(phrase, text, "outcomes", "cue.outcome", cue.outcomes);
    const std::size_t items = cue.steps.size() + cue.player.size() + cue.machine.size() + cue.outcomes.size();
    return items > 1 ? text("cue.long", {{"list", phrase}}) : phrase;
}

std::string move_id(const Pattern& pattern) {
    if (pattern.frame == Frame::Throw) return std::string(id_of(all_throws[pattern.move]));
    return std::string(pattern.frame == Frame::Step ? "step_" : "reply_")
        .append(id_of(all_steps[pattern.move]));
}

// The entry `id`, or `id`_after if there is a cue.
std::string pattern_sentence(const Catalogue& text, const std::string& id, std::string_view verbs,
                             const Pattern& pattern) {
    const std::string cue = cue_phrase(text, pattern.cue);
    return text(cue.empty() ? id : id + "_after", {{"cue", cue},
                                                   {"move", text.in(verbs, move_id(pattern))},
                                                   {"count", pattern.times},
                                                   {"out_of", pattern.out_of}});
}

std::string evidence(const Catalogue& text, const Reading& reading) {
    switch (reading.ground) {
        case Ground::People: return pattern_sentence(text, "reason.people", "move.people", reading.pattern);
        case Ground::Habit: return describe(text, reading.pattern);
        case Ground::Echo: return text("reason.echo", {{"count", reading.length}});
        case Ground::Rhythm: return text("reason.rhythm", {{"count", reading.length}});
        default: return text("reason.second_guess");
    }
}

}  // namespace

std::string describe(const Catalogue& text, const Pattern& pattern) {
    return pattern_sentence(text, "reason.habit", "move.you", pattern);
}

std::string describe(const Catalogue& text, const Reading& reading) {
    if (reading.ground == Ground::Guess) return text("reason.guess");
    if (reading.ground == Ground::Guard) return text("reason.guard");
    return text("reason.expected", {{"evidence", evidence(text, reading)},
                                    {"throw", text.in("cue.throw", id_of(reading.expected))}});
}

}  // namespace sg
