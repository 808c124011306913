#include "scenes/vault/hunt/hunt_panels.hpp"

#include "scenes/duel/seal_block.hpp"
#include "scenes/vault/hunt/hunt_board.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {
namespace {

// Draws `count` medals that end at `right`, of which the first `lit` are filled.
void draw_hunt_medals(Canvas& canvas, Vec2 right, int count, int lit, std::string_view icon, Color color) {
    for (int index = 0; index < count; ++index) {
        const Vec2 centre{right.x - 18 - 42 * real(count - 1 - index), right.y};
        canvas.panel(Rect::around(centre, 36), index < lit
                                                   ? PanelStyle{color, theme::ink, 18, color.faded(0.4F)}
                                                   : PanelStyle{theme::ground, theme::edge, 18});
        draw_icon(canvas, icon, centre, 22, index < lit ? theme::ground : theme::edge);
    }
}

}  // namespace

void draw_hunt_score(Canvas& canvas, const Catalogue& text, HuntScore score) {
    draw_fitted(canvas, text("hunt.held"), {hunt_grid.x + 4, 48}, 176, heavy(theme::large, theme::player));
    draw_hunt_medals(canvas, {hunt_grid.right(), 48}, HuntScore::holds_to_win, score.held, "lock",
                     theme::player);
    draw_fitted(canvas, text("hunt.cracked"), {992, 204}, 120, heavy(theme::body, theme::machine));
    draw_hunt_medals(canvas, {1240, 204}, HuntScore::cracks_to_lose, score.cracked, "unlock", theme::machine);
}

void draw_hunt_legend(Canvas& canvas, const Catalogue& text, float opened) {
    constexpr Rect box{988, 232, 252, 132};
    const bool open = opened > 0;
    canvas.panel(box, {.fill = theme::ground, .border = open ? theme::gold : theme::edge});
    const auto draw_label = [&](std::string_view id, float y, Color color) {
        canvas.text(text(id), {box.x + 50, box.y + y}, cramped(caption(color)));
        return Rect::around({box.x + 26, box.y + y}, 22);
    };
    draw_seal_emblem(canvas, draw_label(open ? "hunt.seal_open" : "hunt.sealed", 24, theme::gold).centre(),
                     opened);
    canvas.panel(draw_label("hunt.legend.secret", 57, theme::ink), {theme::player, theme::ink, 5});
    canvas.panel(draw_label("hunt.legend.guesses", 85, theme::ink), {theme::machine, theme::ink, 5});
    if (open) {
        canvas.panel(draw_label("hunt.legend.plan", 113, theme::ink), planned_tile(5));
        return;
    }
    const Rect tile = draw_label("hunt.legend.earlier", 113, theme::ink);
    canvas.panel(tile, {theme::panel, theme::edge, 5});
    canvas.fill({tile.x + 4, tile.bottom() - 7, tile.w - 8, 3}, theme::player);
}

void draw_sealed_proof(Canvas& canvas, const Catalogue& text, std::string_view hash) {
    constexpr Rect inside = hunt_grid.grown(-theme::padding);
    canvas.panel(hunt_grid, {.fill = theme::ground, .border = theme::gold});
    draw_seal_emblem(canvas, {inside.centre().x, inside.y + 36}, 0);
    draw_hash(canvas, hash, {inside.centre().x, inside.y + 124}, 16, theme::ink);
    draw_paragraph(canvas, text("hunt.sealed_about"), {inside.x, inside.y + 190, inside.w, 140},
                   caption(theme::ink, Align::Centre));
}

void draw_hunt_proof(Canvas& canvas, const Catalogue& text, const HuntRound& round) {
    constexpr Rect inside = hunt_grid.grown(-16);
    canvas.panel(hunt_grid, {.fill = theme::ground, .border = theme::gold});
    draw_paragraph(canvas, text("hunt.proof_about"), {inside.x, inside.y, inside.w, 84}, caption(theme::ink));
    const auto draw_label = [&](std::string_view id, float y) {
        canvas.text(text(id), {inside.x, inside.y + y}, cramped(caption(theme::gold)));
    };
    draw_label("hunt.seal", 104);
    draw_hash(canvas, round.seal.hash, {inside.x + 200, inside.y + 136}, 16, theme::ink);
    draw_label("hunt.salt", 202);
    draw_hash(canvas, round.seal.salt, {inside.x + 200, inside.y + 213}, 16, theme::ink);
    draw_label("hunt.plan", 262);
    constexpr int columns = 8;
    for (int index = 0; index < HuntPlan::size; ++index) {
        const int row = index / columns;
        canvas.text(std::to_string(round.plan.numbers[index]),
                    {inside.x + 108 + 42 * real(index % columns), inside.y + 262 + 28 * real(row)},
                    cramped(caption(theme::ink, Align::Right)));
    }
}

void draw_catch_rate(Canvas& canvas, const Catalogue& text, HuntTotals totals, Rect area) {
    canvas.panel(area, {});
    const auto draw_rate = [&](const std::string& label, const std::string& figure, float share, float y,
                               Color color) {
        canvas.text(label, {area.x + 14, y}, cramped(caption()));
        canvas.text(figure, {area.right() - 14, y}, cramped(heavy(theme::small, color, Align::Right)));
        draw_meter(canvas, {area.x + 14, y + 14, area.w - 28, 8}, share, color);
    };
    const float share = totals.rounds > 0 ? real(totals.caught) / real(totals.rounds) : 0;
    draw_rate(text("hunt.lifetime"),
              text(totals.rounds > 0 ? "hunt.rate" : "hunt.no_rate",
                   {{"caught", totals.caught}, {"rounds", totals.rounds}}),
              share, area.y + 21, theme::machine);
    draw_rate(text("hunt.chance"),
              text("hunt.rate", {{"caught", HuntPlan::size}, {"rounds", hunt_range.size()}}),
              real(HuntPlan::size) / hunt_range.size(), area.y + 68, theme::muted);
}

}  // namespace sg
