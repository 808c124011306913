#include "scenes/records/throws_card.hpp"

#include <algorithm>

#include "scenes/hands/rule_art.hpp"
#include "scenes/records/page.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr int most_throw_rows = 3;
constexpr float throw_row_height = 72;

}  // namespace

std::array<Slice, 3> slices_of(const Tally& tally, float grown) {
    std::array<Slice, 3> slices;
    for (const Outcome outcome : all_outcomes)
        slices[index_of(outcome)] = {real(tally.count(outcome)) * grown, color_of(outcome)};
    return slices;
}

bool ThrowsCard::has_focus() const {
    return rules().size() > most_throw_rows && stats().last_played;
}

void ThrowsCard::handle(const Input& input) {
    if (!has_focus()) return;
    Throw wanted = cycled(rules().throws(), focus(), input.along(Action::Up, Action::Down));
    for (const Throw thrown : rules().throws())
        if (column(thrown).contains(input.pointer)) wanted = thrown;
    if (wanted == focus()) return;
    chosen_ = wanted;
    context_.audio.play(Sound::Move);
}

Throw ThrowsCard::most_used() const {
    return std::ranges::max(rules().throws(), {}, [&](Throw thrown) { return stats().of(thrown).rounds(); });
}

Throw ThrowsCard::focus() const {
    return chosen_ && rules().has(*chosen_) ? *chosen_ : stats().best_throw().value_or(most_used());
}

Rect ThrowsCard::column(Throw thrown) const {
    const float pitch = (card_.w - 2 * theme::padding) / real(rules().size());
    return {card_.x + theme::padding + pitch * real(index_of(thrown)), card_.y + 54, pitch, 164};
}

Color ThrowsCard::color_for(Throw thrown) const {
    return thrown == stats().best_throw() ? theme::gold : theme::player;
}

void ThrowsCard::draw(Canvas& canvas, float grown) const {
    const Rect inside = draw_card(canvas, card_, context_.text("records.by_throw"));
    draw_best(canvas, {inside.right(), card_.y + 30});
    const auto row_at = [&](float y) { return Rect{inside.x, y, inside.w, throw_row_height}; };
    for (const Throw thrown : rules().throws()) {
        if (has_focus())
            draw_column(canvas, thrown, grown);
        else
            draw_row(canvas, thrown, row_at(inside.y + 80 * real(index_of(thrown))), grown);
    }
    if (has_focus()) draw_row(canvas, focus(), row_at(card_.bottom() - 8 - throw_row_height), grown);
}

void ThrowsCard::draw_best(Canvas& canvas, Vec2 right) const {
    const Catalogue& text = context_.text;
    const std::optional<Throw> best = stats().best_throw();
    draw_with_icon(canvas, "crown",
                   best ? text("records.best_throw", {{"throw", RuleArt(text, rules()).name(*best)}})
                        : text("records.no_best_throw", {{"count", DuelStats::uses_for_best_throw}}),
                   right, caption(best ? theme::gold : theme::muted, Align::Right));
}

void ThrowsCard::draw_row(Canvas& canvas, Throw thrown, Rect row, float grown) const {
    const Catalogue& text = context_.text;
    const RuleArt art(text, rules());
    const Tally& tally = stats().of(thrown);
    const float y = row.centre().y;
    art.draw_gesture(canvas, thrown, {row.x + 28, y}, 56, color_for(thrown));
    draw_fitted(canvas, art.name(thrown), {row.x + 72, y - 15}, 130, heavy(theme::body));
    canvas.text(text("count.use", {{"count", tally.rounds()}}), {row.x + 72, y + 16}, caption());
    const Rect bar{row.x + 210, y - 28, row.w - 330, 26};
    draw_stacked_bar(canvas, bar, slices_of(tally, grown),
                     real(stats().of(has_focus() ? thrown : most_used()).rounds()));
    for (const Outcome outcome : all_outcomes)
        draw_with_icon(canvas, id_of(outcome), std::to_string(tally.count(outcome)),
                       {bar.x + 120 * real(index_of(outcome)), y + 17}, caption(color_of(outcome)));
    canvas.text(text("unit.percent", {{"number", counted_up(tally.win_percent(), grown)}}),
                {row.right(), y - 14}, heavy(theme::large, color_for(thrown), Align::Right));
    canvas.text(text("records.win_rate"), {row.right(), y + 17}, caption(theme::muted, Align::Right));
}

void ThrowsCard::draw_column(Canvas& canvas, Throw thrown, float grown) const {
    constexpr float seam = 2;
    const Rect box = column(thrown);
    const Tally& tally = stats().of(thrown);
    if (thrown == focus()) canvas.panel(box, {theme::raised, color_for(thrown), 10});
    RuleArt(context_.text, rules())
        .draw_gesture(canvas, thrown, {box.centre().x, box.bottom() - 27}, 40,
                      tally.rounds() > 0 ? color_for(thrown) : theme::unchosen);
    const Rect track = Rect::around({box.centre().x, box.y + 60}, std::min(56.0F, box.w - 22), 100);
    canvas.panel(track, solid_panel(theme::ground, 5));
    float floor = track.bottom();
    for (const Slice& slice : slices_of(tally, grown)) {
        if (slice.amount <= 0) continue;
        const float height = track.h * slice.amount / real(stats().of(most_used()).rounds());
        const float drawn = std::max(height - seam, seam);
        canvas.panel({track.x, floor - drawn, track.w, drawn},
                     solid_panel(slice.color, std::min(5.0F, drawn / 2)));
        floor -= height;
    }
}

}  // namespace sg
