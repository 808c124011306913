#include "scenes/online/online_bout_scene.hpp"

#include "scenes/widgets/labels.hpp"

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
    const std::optional<OnlineCountdown>& countdown = online().view().countdown;
    if (!countdown) return;
    const char* const id = std::array{"my_throw", "rival_throw", "rival_away",
                                      "reconnecting"}[static_cast<int>(countdown->wait)];
    const std::string words =
        context.text.in("online.countdown", id,
                        {{"name", online().view().bout.seats[1].name}, {"number", countdown->seconds}});
    const bool urgent = countdown->wait >= OnlineWait::RivalAway || countdown->seconds <= 10;
    const Rect bubble = Rect::around({stage.w / 2, 536}, canvas.text_width(words, plain()) + 76, 44);
    canvas.panel(bubble, urgent ? lit_panel(theme::draw) : PanelStyle{});
    draw_with_icon(canvas, "clock", words, bubble.centre(),
                   plain(urgent ? theme::ink : theme::muted, Align::Centre));
}

}  // namespace sg
