#include "scenes/vault/range_bar.hpp"

#include <algorithm>

#include "scenes/vault/vault_art.hpp"

namespace sg {
namespace {

constexpr Rect bar_track{112, 590, 1044, 36};
constexpr int guesses_for_heat_map = 20;
constexpr int most_labelled_numbers = 33;

// True if each number is written on the bar.
bool labelled(const VaultView& view) {
    return !view.terms.follows_options() && view.terms.range.size() <= most_labelled_numbers &&
           view.terms.range.high < 100;
}

}  // namespace

void RangeBar::reset(VaultStats past) {
    low_ = real(view_.terms.range.low);
    high_ = real(view_.terms.range.high);
    past_ = std::move(past);
    close_in();
}

void RangeBar::close_in() {
    if (view_.terms.law.flight > 0 && !view_.attempts.empty() && !view_.over()) {
        runs_down_ = view_.attempts.back().answer == Answer::Lower;
        tweens_.move("run", ran_, {.seconds = 1, .curve = ease::linear});
    }
    tweens_.move("low", low_, {low_, real(view_.open.low), 0.6F, range_bar_curve});
    tweens_.move("high", high_, {high_, real(view_.open.high), 0.6F, range_bar_curve});
}

std::optional<int> RangeBar::number_at(Vec2 pointer) const {
    if (!bar_track.grown(10).contains(pointer)) return std::nullopt;
    const Range range = view_.terms.range;
    const int number =
        range.low + static_cast<int>((pointer.x - bar_track.x) / bar_track.w * real(range.size()));
    return std::clamp(number, view_.open.low, view_.open.high);
}

float RangeBar::x_of(float number) const {
    const Range range = view_.terms.range;
    return bar_track.x + bar_track.w * (number - real(range.low)) / real(range.size());
}

Rect RangeBar::cells_of(Range numbers) const {
    const float left = x_of(real(numbers.low));
    return {left, bar_track.y, std::max(3.0F, x_of(real(numbers.high + 1)) - left), bar_track.h};
}

void RangeBar::draw(Canvas& canvas, int entered) const {
    const VaultView& game = view_;
    const float middle = bar_track.centre().y;
    if (!game.over())
        canvas.text(context_.text("vault.open", {{"range", range_text(game.open)},
                                                 {"low", game.open.low},
                                                 {"count", game.possible_count}}),
                    {stage.w / 2, 546}, heavy(theme::large, theme::ink, Align::Centre));
    canvas.panel(bar_track.grown(4), {.fill = theme::ground, .radius = 8});
    if (!labelled(game)) {
        canvas.text(std::to_string(game.terms.range.low), {bar_track.x - 16, middle},
                    plain(theme::muted, Align::Right));
        canvas.text(std::to_string(game.terms.range.high), {bar_track.right() + 16, middle},
                    plain(theme::muted));
    }
    // With hints off, do not show which numbers are possible. The player can still click the bar to pick a
    // number.
    if (game.terms.hints_shown || !game.terms.follows_options())
        draw_possible(canvas);
    else
        draw_with_icon(canvas, "bulb", context_.text("vault.hints_off"), {bar_track.x, 548}, caption());
    draw_law(canvas);
    if (game.heat_map_due && past_.guesses > guesses_for_heat_map) draw_heat_map(canvas);
    if (labelled(game))
        draw_numbers(canvas);
    else if (!game.terms.follows_options())
        draw_scale(canvas);
    draw_marks(canvas, entered);
}

void RangeBar::draw_law(Canvas& canvas) const {
    const VaultView& game = view_;
    if (game.pending_guess) {
        const Rect cell = cells_of({*game.pending_guess, *game.pending_guess});
        canvas.fill(cell, theme::ground);
        draw_icon(canvas, "echo", {cell.centre().x, bar_track.y - 16}, 24, theme::cold);
    }
    // A miss on these numbers costs more than the purse holds.
    if (game.coins_left && !game.over() && game.open.size() > 1 && *game.coins_left < game.open.high) {
        const Rect dear = cells_of({std::max(game.open.low, *game.coins_left + 1), game.open.high});
        canvas.fill(dear, theme::harm);
    }
    if (game.terms.law.flight == 0) return;
    for (const float wall : {bar_track.x - 9, bar_track.right() + 3})
        canvas.fill({wall, bar_track.y - 12, 6, bar_track.h + 20}, theme::health);
    // It runs in the middle of what is possible, so that it gives nothing away.
    const Layer layer(canvas, {.opacity = std::min(1.0F, 4 * (1 - ran_))});
    canvas.sprite("vault/runner_sprite",
                  Rect::around({x_of((low_ + high_ + 1) / 2), bar_track.y - 14}, 64, 48),
                  {.mirrored = runs_down_});
}

void RangeBar::draw_numbers(Canvas& canvas) const {
    const VaultView& game = view_;
    for (int number = game.terms.range.low; number <= game.terms.range.high; ++number) {
        const auto stretch = std::ranges::find_if(
            game.possible, [&](const Stretch& each) { return each.range.contains(number); });
        Color color = theme::edge;
        if (stretch != game.possible.end()) color = stretch->lies == 0 ? theme::ground : theme::ink;
        const Rect cell = cells_of({number, number});
        canvas.fill({cell.x - 1, cell.y, 2, cell.h}, theme::panel);
        canvas.text(std::to_string(number), cell.centre(), cramped(caption(color, Align::Centre)));
    }
}

// Writes the round numbers, where there is no room for every number.
void RangeBar::draw_scale(Canvas& canvas) const {
    const Range range = view_.terms.range;
    const float label_width = 16 * real(std::to_string(range.high).size()) + 24;
    int every = 5;
    for (int turn = 0; bar_track.w * real(every) / real(range.size()) < label_width; ++turn)
        every *= turn % 2 == 0 ? 2 : 5;
    for (int number = (range.low / every + 1) * every; number < range.high; number += every) {
        const float x = x_of(real(number) + 0.5F);
        // A label cannot be read across the end of the bar, or of its lit part.
        const auto crosses = [&](float edge) { return std::abs(x_of(edge) - x) < label_width / 2 - 8; };
        if (std::ranges::any_of(std::array{real(range.low), low_, high_ + 1, real(range.high + 1)}, crosses))
            continue;
        const bool lit = std::ranges::any_of(view_.possible, [&](const Stretch& each) {
            return each.lies == 0 && each.range.contains(number);
        });
        canvas.text(std::to_string(number), {x, bar_track.y + 15},
                    cramped(caption(lit ? theme::ground : theme::unchosen, Align::Centre)));
    }
}

void RangeBar::draw_possible(Canvas& canvas) const {
    const VaultView& game = view_;
    const auto cells = [&](float low, float high) {
        return Rect{x_of(low), bar_track.y, std::max(3.0F, x_of(high + 1) - x_of(low)), bar_track.h};
    };
    if (game.terms.law.lies == 0) {
        // The colour goes from cyan (all numbers possible) to gold (one number left).
        const float closed = 1 - std::log(high_ - low_ + 1) / std::log(real(game.terms.range.size()));
        canvas.panel(cells(low_, high_), {theme::ground, theme::ground, 2, theme::player.faded(0.5F)});
        canvas.fill(cells(low_, high_), blend(theme::player, theme::gold, closed));
    } else {
        canvas.fill(cells(low_, high_), theme::raised);
        // Numbers that are possible only if the safe lied are drawn half as high, so that colour is not the
        // only sign.
        for (const Stretch& stretch : game.possible) {
            const Rect box = cells(real(stretch.range.low), real(stretch.range.high));
            canvas.fill(stretch.lies == 0 ? box : Rect{box.x, box.y + box.h / 2, box.w, box.h / 2},
                        stretch.lies == 0 ? theme::player : theme::machine);
        }
    }
    if (labelled(game)) return;
    // Draw a tick for every number, or for every tenth number in a large range.
    const int every = game.terms.range.size() > 150 ? 10 : 1;
    for (int number = (game.open.low / every + 1) * every; number <= game.open.high; number += every) {
        const float height = number % (10 * every) == 0 && game.terms.follows_options() ? bar_track.h : 8;
        canvas.fill({x_of(real(number)) - 1, bar_track.bottom() - height, 2, height},
                    theme::ground.faded(0.45F));
    }
    for (const int prime : game.primes) {
        const Rect box = cells(real(prime), real(prime));
        canvas.fill({box.x, box.y + 8, std::max(2.0F, box.w - 1), box.h - 16}, theme::machine);
    }
    if (!game.primes.empty())
        draw_with_icon(canvas, "prime", context_.text("vault.primes"), {bar_track.right(), 548},
                       caption(theme::machine, Align::Right));
}

void RangeBar::draw_marks(Canvas& canvas, int entered) const {
    const VaultView& game = view_;
    const auto centre_of = [&](int number) { return x_of(real(number) + 0.5F); };
    for (const Attempt& attempt : game.attempts)
        if (attempt.guess > 0 && !labelled(game))
            canvas.fill(Rect::around({centre_of(attempt.guess), bar_track.centre().y}, 2, bar_track.h),
                        theme::muted);
    if (game.suggestion)
        draw_icon(canvas, "up", {centre_of(*game.suggestion), bar_track.bottom() + 16}, 22, theme::gold);
    if (!game.terms.range.contains(entered)) return;
    if (labelled(game)) {
        canvas.fill(cells_of({entered, entered}), theme::ink.faded(0.45F));
    } else {
        canvas.fill(Rect::around({centre_of(entered), bar_track.centre().y}, 8, bar_track.h + 12),
                    theme::ground);
        canvas.fill(Rect::around({centre_of(entered), bar_track.centre().y}, 4, bar_track.h + 12),
                    theme::ink);
    }
    draw_icon(canvas, "down", {centre_of(entered), bar_track.y - 15}, 22, theme::ink);
}

void RangeBar::draw_heat_map(Canvas& canvas) const {
    const float pitch = bar_track.w / VaultStats::heat_map_bins;
    const float most = real(std::ranges::max(past_.guess_heat));
    float x = bar_track.x;
    for (const int count : past_.guess_heat) {
        canvas.fill({x, bar_track.bottom() + 40, pitch - 1, 8},
                    blend(theme::raised, theme::machine, real(count) / most));
        x += pitch;
    }
    draw_with_icon(canvas, "flame", context_.text("vault.heat_map"), {bar_track.x, 548},
                   caption(theme::machine));
}

}  // namespace sg
