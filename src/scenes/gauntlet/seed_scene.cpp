#include "scenes/gauntlet/seed_scene.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg::gauntlet {

SeedScene::SeedScene(const Context& cabinet, int tier)
    : Screen(cabinet),
      tier_(tier),
      keypad_(cabinet, {.letters = "1234567890", .columns = 5, .longest = 9, .top = {stage.w / 2, 278}}) {}

void SeedScene::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    if (!keypad_.handle(input)) return;
    const bool started = !keypad_.text().empty() &&
                         context.session.gauntlet().start_seeded(tier_, std::stoull(keypad_.text()));
    context.audio.play(started ? "confirm" : "deny");
    if (started) context.navigator.go({Place::Gauntlet});
}

void SeedScene::draw(Canvas& canvas) const {
    canvas.panel({390, 130, 500, 436}, {theme::ground, theme::gold, 24, theme::gold.faded(0.35F)});
    draw_with_icon(canvas, "seed", context.text("lobby.seeded"), {stage.w / 2, 184},
                   neon(theme::heading, theme::gold));
    canvas.text(context.text("lobby.seed_about"), {stage.w / 2, 240}, caption(theme::muted, Align::Centre));
    keypad_.draw(canvas);
}

}  // namespace sg::gauntlet
