#include "scenes/online/online_bout_scene.hpp"

#include "scenes/menus/pause_rows.hpp"
#include "scenes/online/countdown.hpp"

namespace sg {

OnlineBoutScene::OnlineBoutScene(const Context& ctx, LiveOnline& online)
    : BoutScreen(ctx, online.view().bout, LocalPlayers::One), online_(online), match_(online_.view().match) {}

std::string OnlineBoutScene::note() const {
    return context.text("online.ping", {{"number", std::min(online_.view().ping_ms, 9999)}});
}

void OnlineBoutScene::animate() {
    const OnlineView& view = online_.view();
    if (view.stage == OnlineStage::Playing && std::exchange(match_, view.match) != match_) restart();
    BoutScreen::animate();
}

void OnlineBoutScene::update() {
    const OnlineView& view = online_.view();
    if (!all_shown()) return;
    if (view.bout.winner())
        context.navigator.open(route::OnlineResult{});
    else if (view.stage == OnlineStage::Closed)
        context.navigator.go(route::OnlineRoom{});
}

void OnlineBoutScene::draw(Canvas& canvas) const {
    BoutScreen::draw(canvas);
    draw_countdown(canvas, context.text, online_.view(), 536);
}

route::Pause OnlineBoutScene::pause_menu() const {
    const auto seconds_left = [&online = online_] {
        const std::optional<OnlineCountdown>& countdown = online.view().countdown;
        return countdown ? std::optional(countdown->seconds) : std::nullopt;
    };
    return {.end_game = give_up_row([this] { context.navigator.go(route::Online{}); }),
            .reference = wheel_row(context.navigator, online_.view().bout.rules),
            .seconds_left = seconds_left};
}

}  // namespace sg
