#include "scenes/gauntlet/seed_scene.hpp"

namespace sg::gauntlet {

SeedScene::SeedScene(const Context& cabinet, int tier)
    : KeypadDialog(cabinet, {.letters = "1234567890", .columns = 5, .longest = 9, .top = {stage.w / 2, 278}}),
      tier_(tier) {}

bool SeedScene::submit(const std::string& text) {
    if (text.empty() || !context.session.gauntlet().start_seeded(tier_, std::stoull(text))) return false;
    context.navigator.go({Place::Gauntlet});
    return true;
}

void SeedScene::draw(Canvas& canvas) const {
    draw_dialog(canvas, {390, 140, 500, 426}, context.text("lobby.seeded"), context.text("lobby.seed_about"));
}

}  // namespace sg::gauntlet
