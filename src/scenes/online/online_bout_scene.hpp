// The screen on which an online match is played. It also shows the ping and any countdown.
#pragma once

#include "scenes/menus/pause_rows.hpp"
#include "scenes/online/countdown.hpp"
#include "scenes/versus/bout_screen.hpp"
#include "session/online/live_online.hpp"

namespace sg {

class OnlineBoutScene final : public BoutScreen {
public:
    OnlineBoutScene(const Context& ctx, LiveOnline& online)
        : BoutScreen(ctx, online.view().bout, LocalPlayers::One),
          online_(online),
          match_(online_.view().match) {}

    std::string_view name() const override { return "online_bout"; }
    std::optional<Mode> mode() const override { return Mode::Online; }

    void update() override {
        const OnlineView& view = online_.view();
        if (!all_shown()) return;
        if (view.bout.winner())
            context.navigator.open(route::OnlineResult{});
        else if (view.stage == OnlineStage::Closed)
            context.navigator.go(route::OnlineRoom{});
    }

    void animate() override {
        const OnlineView& view = online_.view();
        if (view.stage == OnlineStage::Playing && std::exchange(match_, view.match) != match_) {
            restart();
            guard_choice();  // a second press on Rematch must not be the first pick
        }
        BoutScreen::animate();
    }

    void draw(Canvas& canvas) const override {
        BoutScreen::draw(canvas);
        draw_countdown(canvas, context.text, online_.view(), 536);
    }

private:
    route::Pause pause_menu() const override {
        const auto seconds_left = [&online = online_] {
            const std::optional<OnlineCountdown>& countdown = online.view().countdown;
            return countdown ? std::optional(countdown->seconds) : std::nullopt;
        };
        return {.end_game = give_up_row([this] { context.navigator.go(route::Online{}); }),
                .reference = wheel_row(context.navigator, online_.view().bout.rules),
                .seconds_left = seconds_left};
    }

    bool pick(int /*seat*/, Throw thrown) override { return online_.pick(thrown); }

    std::string note() const override {
        return context.text("online.ping", {{"number", std::min(online_.view().ping_ms, 9999)}});
    }

    LiveOnline& online_;
    int match_;
};

}  // namespace sg
