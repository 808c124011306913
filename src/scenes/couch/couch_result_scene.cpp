#include "scenes/couch/couch_result_scene.hpp"

#include "scenes/versus/bout_result.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {

CouchResultScene::CouchResultScene(const Context& ctx, LiveCouch& couch)
    : Screen(ctx),
      couch_(couch),
      bout_(couch.bout()),
      verdict_(couch.verdict()),
      menu_(ctx, first_result_button, items()) {
    if (!bout_.winner()) return;
    context.audio.play(Sound::MatchWon);
    fire_confetti(entities(), context.cosmetic);
}

std::vector<MenuItem> CouchResultScene::items() const {
    Navigator& navigator = context.navigator;
    const auto rematch = [&navigator, &couch = couch_] {
        couch.rematch();
        navigator.close();
    };
    return {{"menu.rematch", "rematch", rematch},
            {"menu.change_seats", "people", [&navigator] { navigator.go(route::Join{}); }},
            {"menu.title", "home", [&navigator] { navigator.go(route::Title{}); }}};
}

void CouchResultScene::draw(Canvas& canvas) const {
    draw_bout_result(canvas, context.text, bout_, verdict_, {});
    menu_.draw(canvas);
}

}  // namespace sg
