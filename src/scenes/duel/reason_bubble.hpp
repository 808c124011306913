// Draws the Oracle's reason for a round, between the throw that it expected and the throw that it made.
#pragma once

#include "scenes/duel/pattern_words.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {

// Names the round, unless `round` is 0.
inline void draw_reason_bubble(Canvas& canvas, const Catalogue& text, const RuleSet& rules,
                               const Reading& reading, Exchange throws, Rect box, int round = 0) {
    const bool right = reading.expects() && reading.expected == throws.player;
    const std::string reason = describe(text, reading, throws.machine, rules);
    const std::string words = round > 0 ? in_round(text, round, reason) : reason;
    const float width = box.w - 128;
    // The bubble grows upward for a long reason, since every word of it must be read.
    const auto height_in = [&](const TextStyle& style) {
        return real(wrapped(canvas, words, width, style).size()) * (canvas.size_of(style) + 2) + 12;
    };
    const TextStyle style =
        grown_to_fit(canvas, caption(theme::ink, Align::Centre),
                     [&](const TextStyle& grown) { return height_in(grown) <= box.h + 48; });
    const float height = height_in(style);
    if (height > box.h) box = {box.x, box.bottom() - height, box.w, height};
    canvas.panel(box, right ? lit_panel(theme::machine) : PanelStyle{.border = theme::machine});
    draw_paragraph(canvas, words, Rect::around(box.centre(), width, box.h - 4), style);
    const RuleArt art(text, rules);
    if (reading.expects())
        art.draw_gesture(canvas, reading.expected, {box.x + 34, box.centre().y}, 42, theme::player);
    art.draw_gesture(canvas, throws.machine, {box.right() - 34, box.centre().y}, 42, theme::machine);
}

}  // namespace sg
