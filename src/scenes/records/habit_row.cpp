#include "scenes/records/habit_row.hpp"

#include <algorithm>

#include "engine/styles.hpp"
#include "scenes/duel/pattern_words.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {

std::vector<Habit> habits_and_hunches(const Tells& tells) {
    std::vector<Habit> all = tells.habits;
    all.insert(all.end(), tells.hunches.begin(), tells.hunches.end());
    return all;
}

std::string habit_words(const Catalogue& text, const RuleSet& rules, const Habit& habit) {
    const Pattern& pattern = habit.pattern;
    const std::string fact =
        habit.opening
            ? text("tells.opening", {{"throw", throw_words(text, rules, "cue.throw", throw_at(pattern.move))},
                                     {"count", pattern.times},
                                     {"out_of", pattern.out_of}})
            : describe(text, pattern, rules);
    return habit.proven() ? fact : text("hunch.of", {{"fact", fact}});
}

std::string rank_words(const Catalogue& text, int harder_than) {
    if (harder_than >= 65) return text("tells_rank.hard");
    return text(harder_than > 35 ? "tells_rank.middling" : "tells_rank.easy");
}

void draw_proof(Canvas& canvas, const Catalogue& text, const Habit& habit, Vec2 at, float grown) {
    const float share = std::min(1.0F, static_cast<float>(habit.proof));
    const Color color = habit.proven() ? theme::gold : theme::muted;
    draw_meter(canvas, {at.x, at.y - 5, 150, 10}, share * grown, color);
    canvas.text(text(habit.proven() ? "hunch.proven" : "hunch.unproven"), {at.x + 164, at.y}, caption(color));
}

}  // namespace sg
