#include "scenes/gauntlet/offer_card.hpp"

namespace sg::gauntlet {
namespace {

struct CardFace {
    Color tint;
    std::string kind;
    std::string title;
    std::string words;
};

CardFace face_of(const RunContext& run, const Hero& after, const Card& card) {
    const Catalogue& text = run.context.text;
    const HeldSkill& held = after.skills[card.slot];
    switch (card.kind) {
        case Card::Kind::Affix: {
            const Affix& affix = run.content.affixes[card.entry];
            const std::string rarity = text.in("rarity", id_of(affix.rarity));
            return {tint_of(affix),
                    affix.nature == Nature::Bargain ? text("offer.bargain", {{"rarity", rarity}}) : rarity,
                    run.words.affix_name(card.entry), run.words.describe({card.entry, card.amount})};
        }
        case Card::Kind::Special:
            return {theme::machine, text("offer.special"), run.words.skill_name(held.skill),
                    text("offer.special_about", {{"effects", run.words.about_skill(held.skill)}})};
        case Card::Kind::Upgrade:
            return {theme::player, text("offer.upgrade"), text("gauntlet.level", {{"number", held.level}}),
                    text("offer.upgrade_about")};
        case Card::Kind::Heal: break;
    }
    return {theme::health, text("offer.rest"), text("offer.heal"),
            text(card.amount > 0 ? "offer.heal_about" : "offer.heal_full", {{"number", card.amount}})};
}

void draw_change(Canvas& canvas, std::string_view label, const std::string& before, const std::string& after,
                 Color tint, Rect row) {
    const float middle = row.centre().y;
    const bool changed = before != after;
    const TextStyle style = heavy(theme::small + 2, changed ? tint : theme::muted, Align::Right);
    if (changed) canvas.panel(row, solid_panel(theme::ground, 8));
    canvas.text(label, {row.x + 10, middle}, caption(changed ? theme::ink : theme::muted));
    canvas.text(after, {row.right() - 10, middle}, style);
    if (!changed || before.empty()) return;
    const float arrow = row.right() - 24 - canvas.text_width(after, style);
    draw_icon(canvas, "right", {arrow, middle}, 16, tint);
    canvas.text(before, {arrow - 14, middle}, caption(theme::muted, Align::Right));
}

// Draws the stats before and after the card. Assumes that the card's condition is true; otherwise a
// conditional card would show no change.
void draw_stats(Canvas& canvas, const RunContext& run, const Hero& hero, const Card& card, Rect row) {
    Moment moment;
    if (card.kind == Card::Kind::Affix)
        for (const Effect& effect : run.content.affixes[card.entry].effects) moment.add(effect.when);
    const bool fresh = card.kind == Card::Kind::Special;
    // Timed affixes are left out, so that only the card's own effect shows.
    Hero lasting = hero;
    for (HeldSkill& held : lasting.skills)
        std::erase_if(held.affixes, [](const Attached& attached) { return attached.timed(); });
    const Stats will = profile_of(run.content, after_taking(lasting, card).skills[card.slot], moment).stats;
    const Stats was = fresh ? will : profile_of(run.content, lasting.skills[card.slot], moment).stats;
    const Color better = fresh ? theme::ink : theme::health;
    for (const Stat stat : all_stats) {
        const bool worse = stat == Stat::Cooldown ? will[stat] > was[stat] : will[stat] < was[stat];
        draw_change(canvas, run.words.stat_name(stat), fresh ? "" : Words::figure(stat, was[stat]),
                    Words::figure(stat, will[stat]), worse ? theme::harm : better, row);
        row = row.moved({0, row.h + 2});
    }
    // Add damage and true damage, because a fight shows them as one number.
    const int total_was = was.damage + was.true_damage;
    const int total = will.damage + will.true_damage;
    canvas.fill({row.x + 10, row.y, row.w - 20, 1}, theme::edge);
    draw_change(canvas, run.context.text("offer.total"), fresh ? "" : std::to_string(total_was),
                std::to_string(total), total < total_was ? theme::harm : better, row.moved({0, 3}));
}

}  // namespace

void draw_offer_card(Canvas& canvas, const RunContext& run, const Hero& hero, const Card& card, Rect area,
                     bool focused) {
    const Hero after = after_taking(hero, card);
    const CardFace face = face_of(run, after, card);
    const Rect inner{area.x + 14, area.y, area.w - 28, area.h};
    const Vec2 emblem{area.x + 62, area.y + 88};
    canvas.panel(area, focused ? focus_panel : PanelStyle{});
    canvas.text(face.kind, {inner.x + 10, area.y + 26}, heavy(theme::small, face.tint));
    if (card.kind == Card::Kind::Affix && card.amount != Attached::permanent)
        draw_with_icon(canvas, "clock", std::to_string(card.amount), {inner.right() - 10, area.y + 26},
                       heavy(theme::small, theme::draw, Align::Right));
    canvas.panel(Rect::around(emblem, 80), {theme::ground, face.tint, 20, face.tint.faded(0.3F)});
    canvas.text(face.title, emblem + Vec2{56, -18}, heavy(theme::large, theme::ink));
    draw_paragraph(canvas, face.words, {inner.x + 6, area.y + 130, inner.w - 12, 106},
                   caption(theme::ink, Align::Centre));

    const Rect first_row{inner.x, area.y + 238, inner.w, 29};
    if (card.kind == Card::Kind::Heal) {
        draw_icon(canvas, "heart", emblem, 52, face.tint);
        draw_change(canvas, run.context.text("offer.health"), std::to_string(hero.health),
                    std::to_string(after.health), theme::health, first_row);
        canvas.sprite("gauntlet/rest", Rect::around({area.centre().x, area.bottom() - 80}, 140), {});
        return;
    }
    const HeldSkill& held = after.skills[card.slot];
    if (card.kind == Card::Kind::Affix)
        canvas.sprite(art_of(run.content.affixes[card.entry]), Rect::around(emblem, 52), {face.tint});
    else
        draw_skill(canvas, run.content, held.skill, emblem, 56, face.tint);
    if (card.kind != Card::Kind::Special) {
        draw_skill(canvas, run.content, held.skill, emblem + Vec2{70, 22}, 30, theme::player);
        canvas.text(run.words.skill_name(held.skill), emblem + Vec2{92, 22},
                    heavy(theme::body, theme::player));
        draw_chips(canvas, run.content, hero.skills[card.slot], {inner.x + 4, area.bottom() - 26},
                   inner.w - 8);
    }
    draw_stats(canvas, run, hero, card, first_row);
}

}  // namespace sg::gauntlet
