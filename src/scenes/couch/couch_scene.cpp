#include "scenes/couch/couch_scene.hpp"

#include "scenes/menus/pause_rows.hpp"

namespace sg {

CouchScene::CouchScene(const Context& ctx, LiveCouch& couch)
    : BoutScreen(ctx, couch.bout(), players_seated(ctx.seating)), couch_(couch), match_(couch_.match()) {}

void CouchScene::follow_rematch() {
    if (std::exchange(match_, couch_.match()) != match_) restart();
}

void CouchScene::handle(const Input& input) {
    follow_rematch();
    BoutScreen::handle(input);
}

void CouchScene::update() {
    follow_rematch();
    if (all_shown() && couch_.bout().winner()) context.navigator.open(route::CouchResult{});
}

route::Pause CouchScene::pause_menu() const {
    return {end_match_row(context.navigator, route::CouchResult{}),
            wheel_row(context.navigator, couch_.bout().rules)};
}

}  // namespace sg
