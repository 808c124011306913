#include "scenes/vault/range_bar.hpp"

#include <algorithm>

#include "scenes/vault/vault_art.hpp"

namespace sg {
namespace {

constexpr Rect bar_track{112, 590, 1044, 36};
constexpr int guesses_for_heat_map = 20;

}  // namespace

void RangeBar::reset(VaultStats past) {
    low_ = real(view_.terms.range.low);
    high_ = real(view_.terms.range.high);
    past_ = std::move(past);
    close_in();
}

void RangeBar::close_in() {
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

void RangeBar::draw(Canvas& canvas, int entered, std::span<const int> ruled_out) const {
    const VaultView& game = view_;
    const float middle = bar_track.centre().y;
    if (!game.over())
        canvas.text(context_.text("vault.open", {{"range", range_text(game.open)},
                                                 {"low", game.open.low},
                                                 {"count", game.possible_count}}),
                    {stage.w / 2, 546}, heavy(theme::large, theme::ink, Align::Centre));
    canvas.panel(bar_track.grown(4), {.fill = theme::ground, .radius = 8});
    canvas.text(std::to_string(game.terms.range.low), {bar_track.x - 16, middle},
                plain(theme::muted, Align::Right));
    canvas.text(std::to_string(game.terms.range.high), {bar_track.right() + 16, middle}, plain(theme::muted));
    // With hints off, do not show which numbers are possible. The player can still click the bar to pick a
    // number.
    if (game.terms.hints_shown || game.terms.law.lies > 0)
        draw_possible(canvas);
    else
        draw_with_icon(canvas, "bulb", context_.text("vault.hints_off"), {bar_track.x, 548}, caption());
    for (const int number : ruled_out)
        canvas.fill(
            {x_of(real(number)), bar_track.y, x_of(real(number + 1)) - x_of(real(number)), bar_track.h},
            theme::ground.faded(0.85F));
    if (game.heat_map_due && past_.guesses > guesses_for_heat_map) draw_heat_map(canvas);
    draw_marks(canvas, entered);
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
    // Draw a tick for every number, or for every tenth number in a large range.
    const int every = game.terms.range.size() > 150 ? 10 : 1;
    for (int number = (game.open.low / every + 1) * every; number <= game.open.high; number += every) {
        const float height = number % (10 * every) == 0 ? bar_track.h : 10;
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
        if (attempt.guess > 0)
            canvas.fill(Rect::around({centre_of(attempt.guess), bar_track.centre().y}, 2, bar_track.h),
                        theme::muted);
    if (game.suggestion)
        draw_icon(canvas, "up", {centre_of(*game.suggestion), bar_track.bottom() + 16}, 22, theme::gold);
    if (!game.terms.range.contains(entered)) return;
    canvas.fill(Rect::around({centre_of(entered), bar_track.centre().y}, 8, bar_track.h + 12), theme::ground);
    canvas.fill(Rect::around({centre_of(entered), bar_track.centre().y}, 4, bar_track.h + 12), theme::ink);
    draw_icon(canvas, "down", {centre_of(entered), bar_track.y - 15}, 22, theme::ink);
}

void RangeBar::draw_heat_map(Canvas& canvas) const {
    const float pitch = bar_track.w / VaultStats::heat_map_bins;
    const float most = real(std::ranges::max(past_.guess_heat));
    float x = bar_track.x;
    for (const int count : past_.guess_heat) {
        canvas.fill({x, bar_track.bottom() + 26, pitch - 1, 12},
                    blend(theme::raised, theme::machine, real(count) / most));
        x += pitch;
    }
    draw_with_icon(canvas, "flame", context_.text("vault.heat_map"), {bar_track.x, 548},
                   caption(theme::machine));
}

}  // namespace sg
