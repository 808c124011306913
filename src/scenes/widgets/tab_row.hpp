// A row of tabs at the top right, beside a screen's heading.
#pragma once

#include <string>
#include <vector>

#include "scenes/screen.hpp"

namespace sg {

class TabRow {
public:
    TabRow(const Context& context, std::vector<std::string> label_ids, float pitch, int first = 0)
        : context_(context),
          label_ids_(std::move(label_ids)),
          pitch_(pitch),
          current_(first),
          shown_(real(first)) {}

    int current() const { return current_; }

    // Changes the tab on a tab button or a click, or by `further` tabs if the screen asks. Returns true if it
    // changed.
    bool handle(const Input& input, int further = 0) {
        const int by = input.repeat ? 0 : further + input.along(Action::PreviousTab, Action::NextTab);
        int wanted = (current_ + by + count()) % count();
        for (int index = 0; index < count(); ++index)
            if (input.action == Action::Click && tab(real(index)).contains(input.pointer)) wanted = index;
        if (std::exchange(current_, wanted) == wanted) return false;
        context_.audio.play(Sound::Move);
        arrived_.jump_to(0);
        return true;
    }

    void step() {
        shown_.step_toward(real(current_));
        arrived_.step_toward(1);
    }

    void draw(Canvas& canvas) const {
        for (int index = 0; index < count(); ++index) canvas.panel(tab(real(index)), {});
        canvas.panel(tab(shown_.value()), focus_panel);
        for (int index = 0; index < count(); ++index)
            draw_fitted(canvas, context_.text(label_ids_[index]), tab(real(index)).centre(), pitch_ - 18,
                        heavy(theme::body, index == current_ ? theme::ink : theme::muted, Align::Centre));
    }

    // Returns the transform that slides the page in after a change of tab.
    Transform arrival() const {
        return {.offset = {24 * (1 - arrived_.value()), 0}, .opacity = arrived_.value()};
    }

private:
    int count() const { return static_cast<int>(label_ids_.size()); }

    Rect tab(float index) const {
        return {stage.w - theme::margin + (index - real(count())) * pitch_ + 8, 34, pitch_ - 8, 48};
    }

    const Context& context_;
    std::vector<std::string> label_ids_;
    float pitch_;
    int current_;
    Glide shown_;
    Glide arrived_{1};
};

}  // namespace sg
