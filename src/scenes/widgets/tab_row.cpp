#include "scenes/widgets/tab_row.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

bool TabRow::handle(const Input& input, int further) {
    const int by = input.repeat ? 0 : further + input.along(Action::PreviousTab, Action::NextTab);
    int wanted = (current_ + by + count()) % count();
    for (int index = 0; index < count(); ++index)
        if (input.action == Action::Click && tab(real(index)).contains(input.pointer)) wanted = index;
    if (std::exchange(current_, wanted) == wanted) return false;
    context_.audio.play(Sound::Move);
    arrived_.jump_to(0);
    return true;
}

void TabRow::step() {
    shown_.step_toward(real(current_));
    arrived_.step_toward(1);
}

void TabRow::draw(Canvas& canvas) const {
    for (int index = 0; index < count(); ++index) canvas.panel(tab(real(index)), {});
    canvas.panel(tab(shown_.value()), focus_panel);
    for (int index = 0; index < count(); ++index)
        draw_fitted(canvas, context_.text(label_ids_[index]), tab(real(index)).centre(), pitch_ - 18,
                    heavy(theme::body, index == current_ ? theme::ink : theme::muted, Align::Centre));
}

Rect TabRow::tab(float index) const {
    return {stage.w - theme::margin + (index - real(count())) * pitch_ + 8, 34, pitch_ - 8, 48};
}

}  // namespace sg
