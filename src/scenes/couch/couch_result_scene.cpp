#include "scenes/couch/couch_result_scene.hpp"

#include "scenes/versus/bout_result.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {

CouchResultScene::CouchResultScene(const Context& cabinet)
    : Screen(cabinet),
      bout_(cabinet.session.couch().bout()),
      verdict_(cabinet.session.couch().verdict()),
      menu_(cabinet, first_result_button, items()) {
    if (!bout_.winner()) return;
    context.audio.play("match_won");
    fire_confetti(entities(), context.cosmetic);
}

std::vector<MenuItem> CouchResultScene::items() const {
    Navigator& navigator = context.navigator;
    const auto rematch = [&navigator, &couch = context.session.couch()] {
        couch.rematch();
        navigator.close();
    };
    return {{"menu.rematch", "rematch", rematch},
            {"menu.change_seats", "people", [&navigator] { navigator.go({Place::Join}); }},
            {"menu.title", "home", [&navigator] { navigator.go({Place::Title}); }}};
}

void CouchResultScene::draw(Canvas& canvas) const {
    draw_bout_result(canvas, context.text, bout_, verdict_, {});
    menu_.draw(canvas);
}

}  // namespace sg
