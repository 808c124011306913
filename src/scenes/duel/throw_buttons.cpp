#include "scenes/duel/throw_buttons.hpp"

#include "scenes/widgets/duel_art.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr std::array throw_actions{Action::Choice1, Action::Choice2, Action::Choice3};

Rect throw_button(Throw thrown) {
    return Rect::around({stage.w / 2 + real(index_of(thrown) - 1) * 244, 660}, 232, 76);
}

}  // namespace

std::optional<Throw> ThrowButtons::handle(const Input& input) {
    if (input.action == Action::Point || input.is_press()) hovered_.reset();
    for (const Throw thrown : all_throws) {
        const bool under_pointer = throw_button(thrown).contains(input.pointer);
        if (under_pointer) hovered_ = thrown;
        const bool clicked = under_pointer && input.action == Action::Click;
        if (!clicked && input.action != throw_actions[index_of(thrown)]) continue;
        pressed_ = thrown;
        lit_.jump_to(1);
        return thrown;
    }
    return std::nullopt;
}

void ThrowButtons::draw(Canvas& canvas) const {
    for (const Throw thrown : all_throws) {
        const float lit = thrown == pressed_ ? lit_.value() : 0;
        const Rect area = throw_button(thrown).moved({0, 5 * lit});
        const float middle = area.centre().y;
        canvas.panel(area, {.border = thrown == hovered_ ? theme::player : theme::edge});
        {
            const Layer layer(canvas, {.opacity = lit});
            canvas.panel(area, lit_panel(theme::player));
        }
        draw_gesture(canvas, thrown, {area.x + 38, middle}, 48, theme::player);
        canvas.text(context_.text.in("throw", id_of(thrown)), {area.x + 72, middle}, heavy(theme::body));
        draw_prompt(canvas, context_.input.prompt(throw_actions[index_of(thrown)], Controls::Play),
                    {area.right() - 32, middle});
    }
}

}  // namespace sg
