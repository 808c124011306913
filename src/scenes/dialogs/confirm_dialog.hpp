// A dialog that asks the player to confirm an action that cannot be undone. The focus starts on the safe
// answer.
#pragma once

#include "scenes/widgets/menu.hpp"

namespace sg {

struct Confirmation {
    std::string name;  // the screen's name, and also the catalogue group of its texts
    std::function<void()> confirm;
    std::function<void(Canvas&, Rect)> draw_subject;
    std::vector<Value> values;  // for the explanation
    std::string_view icon = "loss";
};

class ConfirmDialog final : public MenuScreen {
public:
    ConfirmDialog(const Context& ctx, Confirmation asked)
        : MenuScreen(ctx, {530, 408, 500, 56}), asked_(std::move(asked)) {
        const auto confirm = [this] {
            context.navigator.close();
            asked_.confirm();
        };
        menu.set_items({{asked_.name + ".keep", "shield", [this] { context.navigator.close(); }},
                        {asked_.name + ".confirm", asked_.icon, confirm}});
        guard_choice();  // the second half of a double click must not answer
    }

    std::string_view name() const override { return asked_.name; }
    bool is_dialog() const override { return true; }

    void draw(Canvas& canvas) const override {
        canvas.panel({210, 150, 860, 410}, dialog_panel(theme::machine));
        asked_.draw_subject(canvas, Rect::around({370, 355}, 270));
        canvas.text(context.text.in(name(), "heading"), {530, 206},
                    neon(theme::heading, theme::machine, Align::Left));
        draw_paragraph(canvas, context.text(asked_.name + ".explain", asked_.values), {530, 246, 500, 146},
                       caption(theme::ink));
        menu.draw(canvas);
    }

private:
    Confirmation asked_;
};

}  // namespace sg
