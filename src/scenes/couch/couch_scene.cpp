#include "scenes/couch/couch_scene.hpp"

namespace sg {

CouchScene::CouchScene(const Context& cabinet)
    : BoutScreen(cabinet, cabinet.session.couch().bout(), company_of(cabinet.seating)),
      match_(couch().match()) {
    context.session.set_mode(Mode::Versus);
}

void CouchScene::follow_rematch() {
    if (std::exchange(match_, couch().match()) != match_) restart();
}

void CouchScene::handle(const Input& input) {
    follow_rematch();
    BoutScreen::handle(input);
}

void CouchScene::update() {
    follow_rematch();
    if (all_shown() && couch().bout().winner()) context.navigator.open({Place::CouchResult});
}

}  // namespace sg
