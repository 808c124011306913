#include "scenes/touch/deck_art.hpp"

#include "scenes/hands/rule_art.hpp"

namespace sg {
namespace {

constexpr float key_radius = 18;
constexpr float key_depth = 4;

// Returns the style of a key's face. A main key that is square is drawn round.
PanelStyle key_face(const DeckKey& key, bool pressed) {
    using enum DeckKey::Role;
    const bool round = key.role == Main && key.area.w == key.area.h;
    const float radius = round ? key.area.w / 2 : key_radius;
    if (key.role == Main)
        return {pressed ? theme::ink : theme::player, theme::ink, radius, theme::player.faded(0.45F)};
    if (pressed) return {theme::edge, theme::ink, radius, theme::player.faded(0.6F)};
    if (key.role == Throw) return {theme::raised, theme::player, radius, theme::player.faded(0.3F)};
    return {key.role == Prompt ? theme::panel : theme::raised, theme::edge, radius};
}

// Draws the label at the largest of these sizes at which it fits, on two lines if need be.
void draw_key_label(Canvas& canvas, const std::string& label, Rect room, float largest, Color color) {
    TextStyle style = cramped(heavy(theme::small, color, Align::Centre));
    for (const float size : {theme::body, theme::large})
        if (size <= largest && canvas.text_width(label, cramped(heavy(size))) <= room.w) style.size = size;
    const std::vector<std::string> lines = wrapped(canvas, label, room.w, style);
    if (lines.size() == 1 || real(lines.size()) * style.size * 1.1F > room.h)
        draw_fitted(canvas, label, room.centre(), room.w, style);
    else
        draw_paragraph(canvas, label, room, style);
}

void draw_throw_face(Canvas& canvas, const RuleArt& art, const DeckKey& key, Rect face) {
    const float label_height = face.h > 130 ? 48 : 30;
    const float size = std::floor(std::min({face.w - 28, face.h - label_height - 10, 140.0F}));
    const bool named = face.w > 100;
    const float top = face.centre().y - (size + (named ? label_height : 0)) / 2;
    art.draw_gesture(canvas, throw_at(*key.input.choice), {face.centre().x, top + size / 2}, size,
                     theme::player);
    if (named)
        draw_key_label(canvas, key.label, {face.x + 6, top + size, face.w - 12, label_height},
                       face.h > 130 ? theme::body : theme::small, theme::ink);
}

}  // namespace

void draw_deck_body(Canvas& canvas, const TouchLayout& layout) {
    const Rect deck = layout.deck;
    if (deck.w == 0) return;
    canvas.fill(deck, theme::ground);
    canvas.glow(Rect::around({deck.w * 0.22F, deck.bottom() - 120}, 620, 460), theme::player.faded(0.13F));
    canvas.glow(Rect::around({deck.w * 0.82F, deck.bottom() - 120}, 620, 460), theme::machine.faded(0.17F));
    canvas.fill({0, deck.y - 1, deck.w, 3}, theme::machine);
    if (layout.lens.y > 0) canvas.fill({0, layout.lens.y - 1, deck.w, 3}, theme::edge);
}

void draw_deck_key(Canvas& canvas, const Catalogue& text, const SharedRules& throws, const DeckKey& key,
                   bool pressed) {
    using enum DeckKey::Role;
    const PanelStyle style = key_face(key, pressed);
    const Rect face = key.area.moved({0, pressed ? key_depth - 1 : 0});
    const Color ink = key.role == Main ? theme::ground : theme::ink;
    const Color side = key.role == Main ? blend(theme::ground, theme::player, 0.5F) : theme::edge.faded(0.5F);
    canvas.panel(key.area.moved({0, key_depth}), solid_panel(side, style.radius));
    canvas.panel(face, style);
    if (key.role == Throw) {
        draw_throw_face(canvas, RuleArt(text, *throws), key, face);
    } else if (key.label.empty()) {
        draw_icon(canvas, key.icon, face.centre(), 38, theme::player);
    } else if (key.label == " ") {
        canvas.fill(Rect::around(face.centre() + Vec2{0, 10}, 30, 4), ink);
    } else if (const TextStyle small = cramped(heavy(theme::small, ink, Align::Centre));
               !key.icon.empty() && canvas.text_width(key.label, small) < face.w - 44) {
        draw_with_icon(canvas, key.icon, key.label, face.centre(), small);
    } else {
        draw_key_label(canvas, key.label, face.grown(face.w > 200 && face.h > 200 ? -22 : -5),
                       key.role == Prompt ? theme::small : theme::large, ink);
    }
}

void draw_lens_marks(Canvas& canvas, Rect area) {
    constexpr float arm = 18;
    constexpr float width = 2.5F;
    const Color color = theme::gold.faded(0.85F);
    for (const float x : {0.0F, 1.0F})
        for (const float y : {0.0F, 1.0F}) {
            canvas.fill({area.x + x * (area.w - arm), area.y + y * (area.h - width), arm, width}, color);
            canvas.fill({area.x + x * (area.w - width), area.y + y * (area.h - arm), width, arm}, color);
        }
}

void draw_lens_words(Canvas& canvas, Rect lens, const std::string& words) {
    const Rect strip{lens.x, lens.bottom() - lens_words_height, lens.w, lens_words_height};
    canvas.fill(strip, theme::panel);
    canvas.fill({strip.x, strip.y, strip.w, 2}, theme::edge);
    draw_paragraph(canvas, words, {strip.x + 12, strip.y + 2, strip.w - 24, strip.h - 2},
                   caption(theme::ink, Align::Centre));
}

}  // namespace sg
