#include "scenes/widgets/confirm_dialog.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

ConfirmDialog::ConfirmDialog(const Context& ctx, std::string name)
    : Screen(ctx),
      name_(std::move(name)),
      menu_(ctx, {530, 408, 500, 56},
            {{name_ + ".keep", "shield", [this] { context.navigator.close(); }},
             {name_ + ".confirm", "loss", [this] {
                  on_confirm();
                  context.navigator.close();
              }}}) {}

void ConfirmDialog::draw(Canvas& canvas) const {
    canvas.panel({210, 150, 860, 410}, {theme::ground, theme::machine, 24, theme::machine.faded(0.35F)});
    draw_subject(canvas, Rect::around({370, 355}, 270));
    canvas.text(context.text.in(name_, "heading"), {530, 206},
                neon(theme::heading, theme::machine, Align::Left));
    draw_paragraph(canvas, context.text.in(name_, "explain"), {530, 246, 500, 146}, caption(theme::ink));
    menu_.draw(canvas);
}

}  // namespace sg
