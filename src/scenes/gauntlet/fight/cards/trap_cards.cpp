#include "scenes/gauntlet/fight/cards/trap_cards.hpp"

#include "scenes/gauntlet/fight/fight_art.hpp"
#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {
namespace {

void draw_trap_card(Canvas& canvas, const RunContext& run, const TrapCard& card, Rect area) {
    const Color tint = tint_of(Stake::Feint);
    const Layer layer(canvas, {.opacity = card.struck ? 0.45F : 1});
    canvas.panel(
        area, card.live ? PanelStyle{blend(theme::panel, tint, 0.2F), tint, theme::radius, tint.faded(0.35F)}
                        : PanelStyle{});
    const Vec2 mark{area.x + 32, area.centre().y};
    if (card.struck) {
        draw_icon(canvas, "loss", mark, 20, theme::harm);
    } else if (card.live) {
        draw_stake(canvas, Stake::Feint, mark + Vec2{0, -11}, 28);
        canvas.text(run.context.text("fight.trap_now"), mark + Vec2{0, 16},
                    cramped(heavy(theme::small, tint, Align::Centre)));
    } else {
        draw_icon(canvas, "stake_feint", mark, 28, theme::unchosen);
    }
    draw_paragraph(canvas, run.words.trap(card.trap), {area.x + 64, area.y, area.w - 70, area.h},
                   caption(theme::ink));
}

void draw_staggered(Canvas& canvas, const RunContext& run) {
    const Rect top = fight_area::trap_heading;
    const Rect area{top.x, top.y + 4, top.w, fight_area::trap(Trap::rows - 1).bottom() - top.y - 4};
    canvas.panel(area, {});
    for (const int star : {-1, 0, 1})
        draw_icon(canvas, "star", {area.centre().x + 46 * real(star), area.y + 42 + 12 * real(star * star)},
                  star == 0 ? 44 : 28, theme::gold);
    canvas.text(run.context.text("fight.staggered"), {area.centre().x, area.y + 98},
                heavy(theme::body, theme::gold, Align::Centre));
    draw_paragraph(canvas, run.context.text("fight.staggered_about"),
                   {area.x + 16, area.y + 118, area.w - 32, area.h - 128},
                   caption(theme::ink, Align::Centre));
}

}  // namespace

void draw_trap_cards(Canvas& canvas, const RunContext& run, float dealt) {
    const Fight& fight = run.view.fight;
    if (!fight.is_wary()) return;
    const Layer layer(canvas, {.offset = {24 * (1 - dealt), 0}, .opacity = dealt});
    if (!fight.traps) {
        draw_staggered(canvas, run);
        return;
    }
    const Rect heading = fight_area::trap_heading;
    canvas.text(run.context.text("fight.traps"), {heading.x + 4, heading.centre().y},
                cramped(heavy(theme::small, tint_of(Stake::Feint))));
    for (int row = 0; row < Trap::rows; ++row)
        draw_trap_card(canvas, run, fight.traps->cards[row], fight_area::trap(row));
}

}  // namespace sg::gauntlet
