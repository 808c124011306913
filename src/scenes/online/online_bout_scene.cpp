#include "scenes/online/online_bout_scene.hpp"

#include "scenes/online/countdown.hpp"

namespace sg {

OnlineBoutScene::OnlineBoutScene(const Context& cabinet)
    : BoutScreen(cabinet, cabinet.session.online().view().bout, Company::Alone),
      match_(online().view().match) {}

std::string OnlineBoutScene::note() const {
    return context.text("online.ping", {{"number", std::min(online().view().ping_ms, 9999)}});
}

void OnlineBoutScene::animate() {
    const OnlineView& view = online().view();
    if (view.stage == OnlineStage::Playing && std::exchange(match_, view.match) != match_) restart();
    BoutScreen::animate();
}

void OnlineBoutScene::update() {
    const OnlineView& view = online().view();
    if (!all_shown()) return;
    if (view.bout.winner())
        context.navigator.open({Place::OnlineResult});
    else if (view.stage == OnlineStage::Closed)
        context.navigator.go({Place::OnlineRoom});
}

void OnlineBoutScene::draw(Canvas& canvas) const {
    BoutScreen::draw(canvas);
    draw_countdown(canvas, context.text, online().view(), 536);
}

}  // namespace sg
