#include "scenes/profile/newer_save_scene.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

// A safe choice comes first, so that a stray press cannot start a visit that is not saved.
NewerSaveScene::NewerSaveScene(const Context& ctx, std::function<void()> play_anyway)
    : Screen(ctx),
      menu_(ctx, {390, 380, 500, 56},
            {{"newer_save.profiles", "people", [this] { context.navigator.open(route::Profiles{}); }},
             {"newer_save.play", "play", std::move(play_anyway)},
             {"menu.quit", "power", [this] { context.navigator.quit(); }}}) {}

void NewerSaveScene::draw(Canvas& canvas) const {
    canvas.panel({300, 130, 680, 470}, {theme::ground, theme::gold, 24, theme::gold.faded(0.35F)});
    canvas.text(context.text("newer_save.heading"), {stage.w / 2, 194}, neon(theme::heading, theme::gold));
    draw_paragraph(canvas, context.text("newer_save.explain"), {340, 236, 600, 128},
                   plain(theme::ink, Align::Centre));
    menu_.draw(canvas);
}

}  // namespace sg
