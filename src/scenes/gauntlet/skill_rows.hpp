// Draws a summary of the hero's skills, each with its level and affix icons.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

inline Rect skill_row(Rect first, int slot) {
    return first.moved({0, (first.h + 6) * real(slot)});
}

inline void draw_skill_rows(Canvas& canvas, const RunContext& run, Rect first,
                            std::optional<int> focus = {}) {
    for (int slot = 0; slot < std::ssize(run.view.hero.skills); ++slot) {
        const HeldSkill& held = run.view.hero.skills[slot];
        const Rect row = skill_row(first, slot);
        const float title = held.affixes.empty() ? row.centre().y : row.centre().y - 18;
        canvas.panel(row, slot == focus ? focus_panel : PanelStyle{});
        draw_skill(canvas, run.content, held.skill, {row.x + 40, row.centre().y}, 48,
                   held.is_special() ? theme::gold : theme::player);
        canvas.text(run.words.skill_name(held.skill), {row.x + 78, title}, heavy(theme::body));
        canvas.text(run.context.text("gauntlet.level", {{"number", held.level}}), {row.right() - 14, title},
                    caption(theme::muted, Align::Right));
        draw_chips(canvas, run.content, held, {row.x + 78, row.centre().y + 15}, row.w - 88);
    }
}

}  // namespace sg::gauntlet
