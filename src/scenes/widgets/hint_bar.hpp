// The prompts along the bottom, which are also buttons for a mouse.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "scenes/screen.hpp"

namespace sg {

class HintBar {
public:
    // Makes the prompts fade in again. Call when the screen changes.
    void reset() {
        shown_.jump_to(0);
        drawn_.clear();
    }

    void step() { shown_.step_toward(1); }

    // Draws the prompts, and `warning` beside them if it is not empty.
    void draw(Canvas& canvas, const Context& context, const Screen& screen, const std::string& warning) {
        constexpr float middle = stage.h - 32;
        const Layer layer(canvas, {.opacity = shown_.value()});
        drawn_.clear();
        const auto place = [&](const Hint& hint, float x, Align align) {
            const Prompt prompt = context.input.prompt(hint.action, screen.controls());
            if (prompt.empty()) return x;
            const std::string label = context.text(hint.label_id);
            const float cap = prompt_width(canvas, prompt);
            const float width = cap + 10 + canvas.text_width(label, caption());
            const Rect area{align == Align::Left ? x : x - width, middle - 16, width, 32};
            draw_prompt(canvas, prompt, {area.x + cap / 2, middle});
            canvas.text(label, {area.x + cap + 10, middle}, caption());
            drawn_.emplace_back(area.grown(6), hint.action);
            return area.right() + 28;
        };
        float x = theme::margin;
        for (const Hint& hint : screen.hints()) x = place(hint, x, Align::Left);
        if (warning.empty()) {
            place({Action::Overlay, "hint.overlay"}, stage.w - theme::margin, Align::Right);
            return;
        }
        // The warning replaces the overlay's prompt, because no other place is free on every screen.
        constexpr TextStyle style = heavy(theme::small, theme::harm, Align::Centre);
        const float width = canvas.text_width(warning, style) + 64;
        const Rect pill{stage.w - theme::gap - width, middle - 19, width, 38};
        canvas.panel(pill, {theme::ground, theme::harm, 19});
        draw_with_icon(canvas, "info", warning, pill.centre(), style);
    }

    std::optional<Action> action_at(Vec2 pointer) const {
        for (const auto& [area, action] : drawn_)
            if (area.contains(pointer)) return action;
        return std::nullopt;
    }

private:
    Glide shown_{0, 10};
    std::vector<std::pair<Rect, Action>> drawn_;
};

}  // namespace sg
