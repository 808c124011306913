#include "scenes/records/tells_page.hpp"

#include <algorithm>
#include <numeric>

#include "core/duel/strategy.hpp"
#include "core/opponents/roster.hpp"
#include "scenes/duel/pattern_words.hpp"
#include "scenes/records/habit_row.hpp"

namespace sg {
namespace {

constexpr std::array step_colors{theme::gold, theme::player, theme::machine};

int sum_of(const std::array<int, 3>& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

std::string habit_advice(const Catalogue& text, const RuleSet& rules, const Pattern& pattern) {
    const bool classic = rules.plays_as_classic();
    if (pattern.frame == Frame::Throw)
        return text(
            classic ? "tells.advice.throw" : "tells.advice.best_throw",
            {{"throw", throw_words(text, rules, "cue.throw", bait_for(rules, throw_at(pattern.move)))}});
    if (!classic) return text("tells.advice.vary");
    return text.in(pattern.frame == Frame::Step ? "tells.advice.step" : "tells.advice.reply",
                   id_of(bait_for(all_steps[pattern.move])));
}

}  // namespace

std::vector<Hint> TellsPage::hints() const {
    if (tells_.rounds == 0) return {};
    return {{Action::Confirm, "tells_card.open"}, {Action::Erase, "hint.forget"}};
}

void TellsPage::handle(const Input& input) {
    if (input.action == Action::Erase && tells_.rounds > 0) context.open(route::Forget{});
    if (input.action == Action::Confirm && tells_.rounds > 0) context.open(route::TellsCard{});
}

void TellsPage::step() {
    if (std::exchange(analysed_edition_, records_.memory_edition()) == records_.memory_edition()) return;
    rules_ = duel_.rules();
    tells_ = records_.tells(*rules_);
    readability_ = measure_readability(throws_of(records_.remembered()), rules_);
    predictability_ = moving_hit_rate(readability_.hits, chance());
}

void TellsPage::draw(Canvas& canvas, float grown) const {
    if (tells_.rounds == 0) {
        draw_empty(canvas, "eye", "tells.empty");
        return;
    }
    draw_habits(canvas, {area.x, area.y, 768, 292}, grown);
    const Rect rank{area.x + 784, area.y, 400, 292};
    rules_->plays_as_classic() ? draw_rank(canvas, rank, grown) : draw_foreseen(canvas, rank, grown);
    draw_predictability(canvas, {area.x, area.y + 308, 400, 232});
    draw_steps(canvas, {area.x + 416, area.y + 308, 528, 232}, grown);
    draw_openings(canvas, {area.x + 960, area.y + 308, 224, 232}, grown);
}

void TellsPage::draw_habits(Canvas& canvas, Rect card, float grown) const {
    const Rect inside = draw_card(
        canvas, card,
        context.text(tells_.habits.empty() ? "hunch.heading" : "tells.habits", {{"count", tells_.rounds}}));
    const std::vector<Habit> shown = habits_and_hunches(tells_);
    if (shown.empty()) {
        draw_face(canvas, oracle_id, Mood::Thinking, {inside.x, inside.y + 14, 180, 180});
        draw_paragraph(canvas, context.text("tells.no_habit"),
                       {inside.x + 204, inside.y, inside.w - 204, inside.h}, plain());
    }
    float y = inside.y + 20;
    for (const Habit& habit : shown) {
        draw_icon(canvas, "eye", {inside.x + 18, y + 14}, 36, habit.proven() ? theme::machine : theme::edge);
        draw_paragraph(canvas, habit_words(context.text, *rules_, habit),
                       {inside.x + 52, y - 20, inside.w - 52, 52},
                       caption(habit.proven() ? theme::ink : theme::muted));
        if (habit.proven())
            draw_fitted(canvas, habit_advice(context.text, *rules_, habit.pattern), {inside.x + 52, y + 41},
                        inside.w - 40, caption(theme::gold));
        else
            draw_proof(canvas, context.text, habit, {inside.x + 52, y + 41}, grown);
        y += 74;
    }
}

void TellsPage::draw_rank(Canvas& canvas, Rect card, float grown) const {
    const std::string title = readability_.harder_than ? rank_words(context.text, *readability_.harder_than)
                                                       : context.text("tells_rank.none");
    const Rect inside = draw_card(canvas, card, title);
    const TextStyle note = caption(theme::ink, Align::Centre);
    if (!readability_.harder_than) {
        const int to_go = Readability::fewest_ranked_rounds - tells_.rounds;
        const Vec2 centre{inside.centre().x, inside.y + 66};
        draw_ring(canvas, centre, 66, std::array{Slice{1, theme::player}},
                  grown * real(tells_.rounds) / Readability::fewest_ranked_rounds);
        canvas.text(std::to_string(to_go), centre - Vec2{0, 12},
                    heavy(theme::large, theme::ink, Align::Centre));
        canvas.text(context.text("tells_rank.to_go"), centre + Vec2{0, 20},
                    cramped(caption(theme::muted, Align::Centre)));
        draw_paragraph(canvas, context.text("tells.unranked", {{"count", to_go}}),
                       {inside.x, inside.y + 140, inside.w, inside.h - 136}, note);
        return;
    }
    const int rank = *readability_.harder_than;
    canvas.text(percent(counted_up(rank, grown)), {inside.centre().x, inside.y + 36},
                neon(theme::banner, theme::player));
    draw_paragraph(canvas, context.text("tells.harder_than"), {inside.x, inside.y + 72, inside.w, 60}, note);
    // The percentile is drawn as a row of this many small people, some of them lit.
    constexpr int crowd = 20;
    for (int person = 0; person < crowd; ++person) {
        const Color color =
            (real(person) + 0.5F) * 100 / crowd < real(rank) * grown ? theme::player : theme::edge;
        const float x = inside.x + (real(person) + 0.5F) * inside.w / crowd;
        canvas.panel(Rect::around({x, inside.y + 148}, 10), solid_panel(color, 5));
        canvas.panel(Rect::around({x, inside.y + 167}, 14, 24), solid_panel(color, 5));
    }
    canvas.text(context.text("tells.study"), {inside.centre().x, inside.bottom() - 10},
                caption(theme::muted, Align::Centre));
}

void TellsPage::draw_foreseen(Canvas& canvas, Rect card, float grown) const {
    const Rect inside = draw_card(canvas, card, context.text("tells.foreseen"));
    canvas.text(percent(counted_up(rounded(100 * readability_.hit_rate), grown)),
                {inside.centre().x, inside.y + 36}, neon(theme::banner, theme::machine));
    draw_paragraph(canvas, context.text("tells.foreseen_of"), {inside.x, inside.y + 72, inside.w, 60},
                   caption(theme::ink, Align::Centre));
    const Rect meter{inside.x, inside.y + 150, inside.w, 16};
    draw_meter(canvas, meter, grown * readability_.hit_rate, theme::machine);
    canvas.fill(Rect::around({meter.x + meter.w * chance(), meter.centre().y}, 3, 30), theme::ink);
    canvas.text(context.text("tells.by_chance", {{"rate", percent(rounded(100 * chance()))}}),
                {inside.centre().x, inside.bottom() - 10}, caption(theme::muted, Align::Centre));
}

void TellsPage::draw_predictability(Canvas& canvas, Rect card) const {
    const Rect inside = draw_card(canvas, card, context.text("tells.predictability"));
    draw_line_chart(canvas, {inside.x, inside.y, inside.w, inside.h - 24},
                    {.values = predictability_,
                     .baseline = chance(),
                     .color = theme::machine,
                     .low_label = percent(0),
                     .high_label = percent(100)});
    canvas.text(context.text("tells.chance", {{"rate", percent(rounded(100 * chance()))}}),
                {inside.right(), inside.bottom() - 6}, caption(theme::muted, Align::Right));
}

void TellsPage::draw_steps(Canvas& canvas, Rect card, float grown) const {
    const Rect inside = draw_card(canvas, card, context.text("tells.steps"));
    for (const Step step : all_steps)
        canvas.text(context.text.in("tells.step", id_of(step)),
                    {inside.x + 190 + 108 * real(index_of(step)), card.y + 30},
                    caption(step_colors[index_of(step)]));
    for (const Outcome outcome : all_outcomes) {
        const std::array<int, 3>& counts = tells_.steps_after[index_of(outcome)];
        const float y = inside.y + 16 + 40 * real(index_of(outcome));
        draw_with_icon(canvas, id_of(outcome), context.text.in("tells.after", id_of(outcome)), {inside.x, y},
                       caption(color_of(outcome)));
        for (const Step step : all_steps) {
            const float share = grown * real(counts[index_of(step)]) / real(std::max(1, sum_of(counts)));
            const float x = inside.x + 190 + 108 * real(index_of(step));
            canvas.text(percent(rounded(share * 100)), {x, y - 6}, caption(theme::ink));
            draw_meter(canvas, {x, y + 7, 80, 8}, share, step_colors[index_of(step)]);
        }
    }
    canvas.text(context.text("tells.up_means"), {inside.x, inside.bottom() - 6}, caption());
}

void TellsPage::draw_openings(Canvas& canvas, Rect card, float grown) const {
    const Rect inside = draw_card(canvas, card, context.text("tells.openings"));
    const int most = std::max(1, std::ranges::max(tells_.openings));
    // Show only the three commonest first throws, because there is no room for more.
    std::vector<Throw> shown = rules_->throws();
    std::ranges::sort(shown, {},
                      [&](Throw thrown) { return std::pair{-tells_.openings[index_of(thrown)], thrown}; });
    shown.resize(3);
    std::ranges::sort(shown);
    float x = inside.centre().x - 60;
    for (const Throw thrown : shown) {
        const int count = tells_.openings[index_of(thrown)];
        const float height = 4 + 80 * grown * real(count) / real(most);
        const Color color = count == most ? theme::gold : theme::player;
        canvas.panel({x - 18, inside.bottom() - 46 - height, 36, height}, solid_panel(color, 4));
        canvas.text(std::to_string(count), {x, inside.bottom() - 60 - height},
                    caption(theme::ink, Align::Centre));
        RuleArt(context.text, *rules_).draw_gesture(canvas, thrown, {x, inside.bottom() - 18}, 40, color);
        x += 60;
    }
}

}  // namespace sg
