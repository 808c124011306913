#include "scenes/vault/law_card.hpp"

#include "scenes/vault/law_look.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr float gauge_width = 132;

// Explains the two heights of the range bar.
void draw_liars_legend(Canvas& canvas, const Catalogue& text, const VaultView& view) {
    std::array<int, 2> counts{};
    for (const Stretch& stretch : view.possible) counts[stretch.lies] += stretch.range.size();
    const Vec2 at{clue_area.x + 20, clue_area.y + 32};
    canvas.fill({at.x, at.y - 12, 36, 24}, theme::player);
    canvas.text(text("vault.no_lie", {{"count", counts[0]}}), at + Vec2{50, 0}, plain());
    canvas.fill({at.x, at.y + 40, 36, 12}, theme::machine);
    canvas.text(text("vault.one_lie", {{"count", counts[1]}}), at + Vec2{50, 42}, plain());
}

// Draws a bell for each trip. Those that have rung are red.
void draw_bells(Canvas& canvas, Vec2 centre, int trips, int left) {
    const float pitch = std::min(40.0F, (gauge_width - 12) / real(trips));
    for (int bell = 0; bell < trips; ++bell) {
        const Vec2 at = centre + Vec2{(real(bell) - real(trips - 1) / 2) * pitch, 0};
        const bool rung = bell < trips - left;
        if (rung) canvas.glow(Rect::around(at, 72), theme::loss);
        draw_icon(canvas, "bell", at, pitch - 4, rung ? theme::harm : theme::edge);
    }
}

}  // namespace

void draw_law_card(Canvas& canvas, const Catalogue& text, const VaultView& view) {
    const Law& law = view.terms.law;
    canvas.panel(clue_area, {.border = parts_of(law).front().color.faded(0.7F)});
    if (law.lies > 0) {
        draw_liars_legend(canvas, text, view);
        return;
    }
    const bool gauged = view.trips_left || view.coins_left;
    draw_law_lines(
        canvas, text, law, view.terms.range,
        {clue_area.x + 20, clue_area.y + 8, clue_area.w - 36 - (gauged ? gauge_width : 0), clue_area.h - 16});
    const Vec2 gauge{clue_area.right() - 10 - gauge_width / 2, clue_area.centre().y};
    const Vec2 apart{0, view.trips_left && view.coins_left ? 23.0F : 0};
    if (view.trips_left) draw_bells(canvas, gauge - apart, law.trips, *view.trips_left);
    if (view.coins_left)
        draw_with_icon(canvas, "coin", std::to_string(*view.coins_left), gauge + apart,
                       cramped(heavy(theme::large, theme::gold, Align::Centre)));
}

}  // namespace sg
