// The emblem under the rival's name. It locks when a throw is sealed, and opens when the hands do.
#pragma once

#include "scenes/duel/seal_block.hpp"
#include "scenes/hands/throw_buttons.hpp"

namespace sg {

class SealBadge {
public:
    explicit SealBadge(const Context& context) : context_(context) {}

    void step(bool locked) {
        locked_ = locked;
        opened_.step_toward(locked ? 0 : 1);
    }

    // True if this input asks for the seal's digits.
    bool is_pressed(const Input& input, const ThrowButtons& buttons) const {
        if (input.action == Action::Click) return area.contains(input.pointer);
        return input.action == action_beside(buttons) && buttons.wheel_shown() == 0;
    }

    void draw(Canvas& canvas, const ThrowButtons& buttons) const {
        const float middle = area.centre().y;
        canvas.panel(area, {.fill = theme::ground, .border = theme::raised, .radius = area.h / 2});
        draw_seal_emblem(canvas, {area.x + area.h / 2, middle}, opened_.value());
        draw_fitted(canvas, context_.text(locked_ ? "seal.sealed" : "duel.thinking"), {area.x + 48, middle},
                    area.w - 104, cramped(heavy(theme::small, locked_ ? theme::gold : theme::muted)));
        draw_prompts(canvas, std::array{context_.input.prompt(action_beside(buttons), InputMode::Play)},
                     {area.right() - 12, middle});
    }

private:
    static constexpr Rect area{860, 73, 232, 42};

    // With more than three gestures, a pad's shoulder buttons help to throw.
    Action action_beside(const ThrowButtons& buttons) const {
        return buttons.has_wheel() && context_.input.pad_in_use() ? Action::Confirm : Action::NextTab;
    }

    const Context& context_;
    bool locked_ = false;
    Glide opened_{1, 30};
};

}  // namespace sg
