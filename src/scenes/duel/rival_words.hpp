// What a ladder rival says before a round, and its hint or lesson after a match.
#pragma once

#include <string>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "core/opponents/taunt.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/widgets/labels.hpp"
#include "text/catalogue.hpp"

namespace sg {

inline std::string taunt_text(const Catalogue& text, const RuleSet& rules, Taunt taunt) {
    return text.in("taunt", taunt.id, {{"throw", RuleArt(text, rules).name(taunt.about)}});
}

// After a loss, says how to beat the rival. After a win, says what it taught.
inline void draw_hint_or_lesson(Canvas& canvas, const Catalogue& text, const Match& match, Rect box) {
    if (!match.winner()) return;
    const bool won = match.winner() == Side::Player;
    canvas.panel(box, lit_panel(theme::gold));
    draw_icon(canvas, "bulb", {box.x + 30, box.centre().y}, 30, theme::gold);
    draw_paragraph(canvas,
                   won ? text.in("opponent.lesson", match.opponent)
                       : text("ladder.corner", {{"hint", text.in("opponent.hint", match.opponent)}}),
                   {box.x + 58, box.y, box.w - 70, box.h}, won ? plain(theme::gold) : caption(theme::ink));
}

}  // namespace sg
