// A guide to the key or button for each gesture. It never shows which was pressed, because picks are secret.
#pragma once

#include "core/duel/rule_set.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/screen.hpp"

namespace sg {

struct SeatLegend {
    const RuleSet& rules;
    Rect area;
    std::optional<Throw> spent;  // shown as locked

    std::optional<Throw> at(Vec2 pointer) const {
        for (const Throw thrown : rules.throws())
            if (cell_of(thrown).contains(pointer)) return thrown;
        return std::nullopt;
    }

    void draw(Canvas& canvas, const Context& context, InputMode controls, Controller controller,
              Color color) const {
        const RuleArt art(context.text, rules);
        for (const Throw thrown : rules.throws()) {
            const Rect cell = cell_of(thrown);
            const float middle = cell.centre().y;
            const float size = std::min(cell.h - 6, cell.w > 140 ? 40.0F : 32.0F);
            const bool locked = thrown == spent;
            canvas.panel(cell,
                         {locked ? theme::ground : theme::panel, locked ? theme::harm : theme::edge, 10});
            if (locked) draw_icon(canvas, "lock", {cell.right() - 24, middle}, 28, theme::harm);
            const Layer layer(canvas, {.opacity = locked ? 0.35F : 1});
            art.draw_gesture(canvas, thrown, {cell.x + 4 + size / 2, middle}, size, color);
            if (rules.size() == choices_a_bank)
                draw_fitted(canvas, art.name(thrown), {cell.x + size + 12, middle}, cell.w - size - 58,
                            heavy(theme::body));
            if (locked) continue;
            draw_prompts(canvas, context.input.prompts_for_choice(index_of(thrown), controls, controller),
                         {cell.right() - (cell.w > 140 ? 8.0F : 2.0F), middle});
        }
    }

private:
    Rect cell_of(Throw thrown) const {
        const int rows = (rules.size() + 4) / 5;
        const int columns = (rules.size() + rows - 1) / rows;
        const int row = index_of(thrown) / columns;
        const Vec2 pitch{area.w / real(columns), std::min(54.0F, area.h / real(rows))};
        return {area.x + pitch.x * real(index_of(thrown) % columns),
                area.bottom() - pitch.y * real(rows - row), pitch.x - 3, pitch.y - 2};
    }
};

}  // namespace sg
