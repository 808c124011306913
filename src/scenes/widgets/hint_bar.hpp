// The prompts along the bottom, which are also buttons for a mouse.
#pragma once

#include <algorithm>
#include <array>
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

    // Draws the prompts, and `warning` beside them if it is not empty. If `with_toast`, it leaves room for
    // one.
    void draw(Canvas& canvas, const Context& context, const Screen& screen, const std::string& warning,
              bool with_toast) {
        constexpr float middle = stage.h - 32;
        constexpr float least_toast_width = 380;
        constexpr TextStyle warning_style = heavy(theme::small, theme::harm, Align::Centre);
        const float warning_width = warning.empty() ? 0 : canvas.text_width(warning, warning_style) + 64;
        const float right = stage.w - theme::gap - warning_width;
        const Layer layer(canvas, {.opacity = shown_.value()});
        drawn_.clear();
        const std::vector<Hint> hints = working_hints(context, screen);
        const TextStyle label_style = grown_to_fit(canvas, caption(), [&](const TextStyle& grown) {
            float width = canvas.text_width(context.text("hint.overlay"), caption()) + 60;
            for (const Hint& hint : hints)
                width += prompt_width(canvas, context.input.prompt(hint.action, screen.controls())) + 38 +
                         canvas.text_width(context.text(hint.label_id), grown);
            return width <= stage.w - 2 * theme::margin &&
                   ((warning.empty() && !with_toast) || grown.room <= theme::modest_text_scale);
        });
        const auto place = [&](const Hint& hint, float x, Align align) {
            const Prompt prompt = context.input.prompt(hint.action, screen.controls());
            if (prompt.empty()) return x;
            const std::string label = context.text(hint.label_id);
            // The overlay's prompt stays small, to keep clear of a wide row of throw buttons.
            const TextStyle style = align == Align::Left ? label_style : caption();
            const float cap = prompt_width(canvas, prompt);
            const float width = cap + 10 + canvas.text_width(label, style);
            const Rect area{align == Align::Left ? x : x - width, middle - 16, width, 32};
            if (with_toast && area.right() + 28 > right - least_toast_width) return x;
            draw_prompt(canvas, prompt, {area.x + cap / 2, middle});
            canvas.text(label, {area.x + cap + 10, middle}, style);
            drawn_.emplace_back(area.grown(6), hint.action);
            return area.right() + 28;
        };
        float x = theme::margin;
        for (const Hint& hint : hints) x = place(hint, x, Align::Left);
        toast_room_ = screen.toast_room().value_or(Rect{x, stage.h - 52, right - x - 4, 50});
        if (with_toast && screen.toast_room()) return;
        if (warning.empty()) {
            if (!with_toast) place({Action::Overlay, "hint.overlay"}, stage.w - theme::margin, Align::Right);
            return;
        }
        // The warning replaces the overlay's prompt, because no other place is free on every screen.
        const Rect pill{right, middle - 19, warning_width, 38};
        canvas.panel(pill, {theme::ground, theme::harm, 19});
        draw_with_icon(canvas, "info", warning, pill.centre(), warning_style);
    }

    // Returns the place that the last `draw` left free for a toast.
    Rect toast_room() const { return toast_room_; }

    std::optional<Action> action_at(Vec2 pointer) const {
        for (const auto& [area, action] : drawn_)
            if (area.contains(pointer)) return action;
        return std::nullopt;
    }

private:
    // While the overlay has the focus, it takes the keys that work a menu. Their prompts would be false, so
    // the prompt that brings the focus back replaces them.
    static std::vector<Hint> working_hints(const Context& context, const Screen& screen) {
        static constexpr std::array taken{Action::Up,      Action::Down,        Action::Left,   Action::Right,
                                          Action::Confirm, Action::PreviousTab, Action::NextTab};
        const auto is_taken = [](const Hint& hint) { return std::ranges::count(taken, hint.action) > 0; };
        std::vector<Hint> hints = screen.hints();
        if (context.input.bindings().overlay == OverlayFocus::Overlay && std::erase_if(hints, is_taken) > 0)
            hints.insert(hints.begin(), {Action::PassFocus, "overlay.play_here"});
        return hints;
    }

    Glide shown_{0, 10};
    Rect toast_room_;
    std::vector<std::pair<Rect, Action>> drawn_;
};

}  // namespace sg
