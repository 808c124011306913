#include "scenes/gauntlet/fight/cards/bribe_cards.hpp"

#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {
namespace {

std::string bribe_art(const Content& content, const Effect& bribe) {
    switch (bribe.rule.value_or(Rule::Coins)) {
        case Rule::Grant: return art_of(content.affixes[bribe.affix]);
        case Rule::Heal: return "affixes/heal";
        case Rule::Recharge: return "affixes/recharge";
        case Rule::Sunder: return "affixes/sunder";
        case Rule::Vigour: return "icons/heart";
        case Rule::Block: return "icons/shield";
        case Rule::Cool: return "icons/eye";
        case Rule::Fury: return "icons/flame";
        case Rule::Rerolls: return "icons/dice";
        default: return "icons/coin";
    }
}

}  // namespace

void draw_bribe_icon(Canvas& canvas, const Content& content, Bribe bribe, Rect area, Color color) {
    const std::string art = bribe_art(content, content.bribes[bribe.index]);
    canvas.sprite(canvas.has_art(art) ? art : "icons/spark", area, {color});
}

void draw_bribe_cards(Canvas& canvas, const RunContext& run, float arrived) {
    const Layer layer(canvas, {.offset = {24 * (1 - arrived), 0}, .opacity = arrived});
    const int times = run.content.balance.terms_of(run.view.fight.stake()).bribes;
    for (const Outcome outcome : all_outcomes) {
        const std::optional<Bribe> bribe = run.view.fight.bribes[index_of(outcome)];
        if (!bribe) continue;
        const Rect card = fight_area::bribe(outcome);
        const Color tint = blend(color_of(outcome), theme::ink, 0.25F);
        canvas.panel(card, {blend(theme::panel, tint, 0.12F), tint});
        draw_bribe_icon(canvas, run.content, *bribe, Rect::around({card.x + 38, card.centre().y}, 48),
                        theme::gold);
        const float left = card.x + 74;
        canvas.text(run.context.text.in("fight.bribe", id_of(outcome)), {left, card.y + 20},
                    heavy(theme::small, tint));
        if (times > 1)
            canvas.text("×" + std::to_string(times), {card.right() - 10, card.y + 20},
                        heavy(theme::small, theme::gold, Align::Right));
        draw_paragraph(canvas, run.words.bribe(*bribe),
                       {left, card.y + 36, card.right() - left - 6, card.h - 40}, caption(theme::ink));
    }
}

}  // namespace sg::gauntlet
