#include "scenes/gauntlet/offer_card.hpp"

namespace sg::gauntlet {
namespace {

constexpr float change_pitch = 36;

void draw_change(Canvas& canvas, const CardFace::Change& change, Rect row) {
    const float middle = row.centre().y;
    const Color better = change.before.empty() ? theme::ink : theme::health;
    const TextStyle style = cramped(heavy(theme::body, change.worse ? theme::harm : better, Align::Right));
    canvas.panel(row, solid_panel(theme::ground, 8));
    canvas.text(change.label, {row.x + 12, middle}, cramped(caption()));
    canvas.text(change.after, {row.right() - 12, middle}, style);
    if (change.before.empty()) return;
    const float arrow = row.right() - 26 - canvas.text_width(change.after, style);
    draw_icon(canvas, "right", {arrow, middle}, 16, style.color);
    canvas.text(change.before, {arrow - 14, middle}, cramped(caption(theme::muted, Align::Right)));
}

void draw_subtitle(Canvas& canvas, const RunContext& run, const CardFace& face, Vec2 centre) {
    if (face.subtitle.empty()) return;
    const Color idle = face.skill ? theme::player : theme::muted;
    const TextStyle style =
        cramped(heavy(theme::small, face.fits_build ? theme::ground : idle, Align::Centre));
    const float width = canvas.text_width(face.subtitle, style) + (face.skill ? 34.0F : 0);
    canvas.panel(Rect::around(centre, width + 28, 32),
                 solid_panel(face.fits_build ? theme::health : theme::ground, 16));
    if (face.skill) draw_skill(canvas, run.content, *face.skill, centre - Vec2{width / 2 - 13, 0}, 26, idle);
    canvas.text(face.subtitle, centre + Vec2{face.skill ? 17.0F : 0, 0}, style);
}

// The words come first: they get smaller type, and then the room of the figures, before they would overflow.
// `held` is the skill that the card changes, if any. Its affixes are shown if there is room left.
void draw_card_body(Canvas& canvas, const RunContext& run, const CardFace& face, const HeldSkill* held,
                    Rect body) {
    TextStyle style = plain(theme::ink, Align::Centre);
    const auto height = [&] {
        return real(wrapped(canvas, face.words, body.w, style).size()) * canvas.size_of(style) *
               theme::line_spacing;
    };
    int rows = static_cast<int>(face.changes.size());
    if (height() + change_pitch * real(rows) > body.h) style = cramped(caption(theme::ink, Align::Centre));
    while (rows > 0 && height() + change_pitch * real(rows) > body.h) rows -= 1;
    if (held != nullptr && !held->affixes.empty() && height() + change_pitch * real(rows + 1) + 8 <= body.h) {
        const Vec2 left{body.x + 12, body.bottom() - 14};
        canvas.text(run.context.text("card.has"), left, cramped(caption()));
        draw_chips(canvas, run.content, *held, left + Vec2{54, 0}, body.w - 66);
        body.h -= change_pitch + 2;
    }
    body.h -= change_pitch * real(rows);
    draw_paragraph(canvas, face.words, body, style);
    for (int row = 0; row < rows; ++row)
        draw_change(canvas, face.changes[row],
                    {body.x, body.bottom() + 4 + change_pitch * real(row), body.w, change_pitch - 4});
}

}  // namespace

void draw_card_emblem(Canvas& canvas, const RunContext& run, const Hero& hero, const Card& card, Color tint,
                      Rect area) {
    const Vec2 centre = area.centre();
    const Rect inner = Rect::around(centre, area.w * 0.56F);
    canvas.glow(area.grown(area.w * 0.35F), tint.faded(0.3F));
    if (card.kind == Card::Kind::Relic) {
        draw_relic(canvas, run.content.relics[card.entry], centre, area.w);
    } else if (card.kind == Card::Kind::Heal) {
        canvas.sprite("gauntlet/rest", area, {});
    } else if (card.kind == Card::Kind::Study) {
        draw_enemy(canvas, run.content.enemies[card.entry], Mood::Locked, area);
    } else {
        canvas.panel(area.grown(-area.w * 0.06F), {theme::ground, tint, 24});
        if (card.kind == Card::Kind::Special || card.kind == Card::Kind::Upgrade)
            draw_skill(canvas, run.content,
                       card.kind == Card::Kind::Special ? card.entry : hero.skills[card.slot].skill, centre,
                       inner.w, tint);
        else
            draw_affix(canvas, run.content.affixes[card.entry], inner, tint);
    }
    constexpr std::array badges{"", "clock", "", "up", "", "", "erase", "rematch", "book"};  // by Card::Kind
    const std::string_view badge = badges[static_cast<int>(card.kind)];
    if (badge.empty()) return;
    const Vec2 corner = centre + Vec2{area.w, area.h} * 0.38F;
    canvas.panel(Rect::around(corner, 34), solid_panel(tint, 17));
    draw_icon(canvas, badge, corner, 22, theme::ground);
}

void draw_offer_card(Canvas& canvas, const RunContext& run, const Hero& hero, const Card& card, Rect area,
                     bool focused) {
    const CardFace face = face_of(run, hero, card);
    const float middle = area.centre().x;
    canvas.panel(area, focused ? focus_panel : PanelStyle{.border = blend(theme::edge, face.tint, 0.3F)});
    const Layer layer(canvas, {.opacity = is_useful(run.content, hero, card) ? 1 : 0.45F});
    canvas.panel({area.x + 8, area.y + 8, area.w - 16, 34},
                 solid_panel(blend(theme::ground, face.tint, 0.16F), 8));
    canvas.text(face.kind, {middle, area.y + 25}, roomy(heavy(theme::small, face.tint, Align::Centre)));
    draw_card_emblem(canvas, run, hero, card, face.tint, Rect::around({middle, area.y + 114}, 128));
    draw_fitted(canvas, face.title, {middle, area.y + 204}, area.w - 28,
                roomy(heavy(theme::large, theme::ink, Align::Centre)));
    draw_subtitle(canvas, run, face, {middle, area.y + 244});
    const float top = face.subtitle.empty() ? 228 : 266;
    const bool on_skill = card.kind == Card::Kind::Affix || card.kind == Card::Kind::Upgrade;
    draw_card_body(canvas, run, face, on_skill ? &hero.skills[card.slot] : nullptr,
                   {area.x + 16, area.y + top, area.w - 32, area.h - top - 14});
}

}  // namespace sg::gauntlet
