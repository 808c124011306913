#include "scenes/records/forget_scene.hpp"

#include "scenes/widgets/duel_art.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {

ForgetScene::ForgetScene(const Context& cabinet)
    : Screen(cabinet),
      menu_(cabinet, {570, 388, 420, 56},
            {{"forget.keep", "eye", [this] { context.navigator.close(); }},
             {"forget.confirm", "loss", [this] { forget(); }}}) {}

void ForgetScene::forget() const {
    context.session.duel().forget_player();
    context.session.notify({"notice.forgotten"});
    context.navigator.close();
}

void ForgetScene::draw(Canvas& canvas) const {
    canvas.panel({250, 180, 780, 360}, {theme::ground, theme::machine, 24, theme::machine.faded(0.35F)});
    draw_face(canvas, oracle_id, Mood::Rattled, {276, 226, 270, 270});
    canvas.text(context.text("forget.heading"), {570, 236},
                neon(theme::heading, theme::machine, Align::Left));
    draw_paragraph(canvas, context.text("forget.explain"), {570, 274, 420, 100}, caption(theme::ink));
    menu_.draw(canvas);
}

}  // namespace sg
