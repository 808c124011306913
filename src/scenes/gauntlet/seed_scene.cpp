#include "scenes/gauntlet/seed_scene.hpp"

namespace sg::gauntlet {

SeedScene::SeedScene(const Context& ctx, LiveGauntlet& live, int tier)
    : KeypadDialog(ctx, {.letters = "1234567890", .columns = 5, .longest = 9, .top = {stage.w / 2, 278}}),
      live_(live),
      tier_(tier) {}

bool SeedScene::submit(const std::string& text) {
    if (text.empty() || !live_.start_seeded(tier_, std::stoull(text))) return false;
    context.navigator.go(route::Gauntlet{});
    return true;
}

void SeedScene::draw(Canvas& canvas) const {
    draw_dialog(canvas, {390, 140, 500, 426}, context.text("lobby.seeded"), context.text("lobby.seed_about"));
}

}  // namespace sg::gauntlet
