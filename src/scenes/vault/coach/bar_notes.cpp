#include "scenes/vault/coach/bar_notes.hpp"

#include <algorithm>

#include "core/vault/narrowing.hpp"
#include "scenes/vault/vault_art.hpp"

namespace sg {
namespace {

void underline(Canvas& canvas, const RangeBar& bar, Range numbers, Color color) {
    const Rect cells = bar.cells_of(numbers);
    canvas.fill({cells.x, cells.bottom() + 6, cells.w, 4}, color);
}

}  // namespace

void draw_advice_on_bar(Canvas& canvas, const Catalogue& text, const RangeBar& bar, const Advice& advice,
                        Range open) {
    if (!advice.has_better()) return;
    const Range risk{std::max(open.low, advice.exposed.low), std::min(open.high, advice.exposed.high)};
    if (risk.size() > 0) underline(canvas, bar, risk, theme::draw);
    const Rect cell = bar.cells_of({advice.better, advice.better});
    canvas.fill({cell.centre().x - 2, cell.bottom() - 4, 4, 16}, theme::health);
    canvas.text(text("coach.better_mark", {{"better", advice.better}}), {cell.centre().x, cell.bottom() + 24},
                cramped(caption(theme::health, Align::Centre)));
    if (risk.size() <= 0) return;
    // The underline is named at its end that is further from that mark, if there is room.
    const Rect exposed = bar.cells_of(risk);
    const bool on_left = exposed.centre().x < cell.centre().x;
    const float end = on_left ? exposed.x : exposed.right();
    if (std::abs(end - cell.centre().x) < 210) return;
    canvas.text(text("coach.risk_mark"), {end, cell.bottom() + 24},
                cramped(caption(theme::draw, on_left ? Align::Left : Align::Right)));
}

void draw_preview_on_bar(Canvas& canvas, const RangeBar& bar, const VaultView& view, int entered) {
    const Law& law = view.terms.law;
    // Under an echo there are two stretches, and a guess divides only its own.
    const auto stretch = std::ranges::find_if(
        view.possible, [&](const Stretch& each) { return each.range.contains(entered); });
    if (law.lies > 0 || stretch == view.possible.end()) return;
    const Rect cell = bar.cells_of({entered, entered});
    for (const Answer answer : {Answer::Lower, Answer::Higher}) {
        Range left = narrowed(stretch->range, entered, answer);
        if (left.size() <= 0) continue;
        left = {fled_to(law, view.terms.range, left.low, entered),
                fled_to(law, view.terms.range, left.high, entered)};
        const bool lower = answer == Answer::Lower;
        const bool trips = lower && law.trips > 0;
        const Color color = trips ? theme::harm : color_of(answer);
        underline(canvas, bar, left, color);
        draw_with_icon(canvas, trips ? "bell" : icon_of(answer), std::to_string(left.size()),
                       {cell.centre().x + (lower ? -14.0F : 14.0F), cell.bottom() + 24},
                       cramped(heavy(theme::small, color, lower ? Align::Right : Align::Left)));
    }
}

}  // namespace sg
