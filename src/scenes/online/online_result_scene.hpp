// The result screen of an online match. A rematch starts when both players ask for it.
#pragma once

#include "core/versus/verdict.hpp"
#include "scenes/online/countdown.hpp"
#include "scenes/versus/bout_result.hpp"
#include "scenes/widgets/menu.hpp"
#include "scenes/widgets/particles.hpp"
#include "session/online/live_online.hpp"

namespace sg {

class OnlineResultScene final : public MenuScreen {
public:
    OnlineResultScene(const Context& ctx, LiveOnline& online)
        : MenuScreen(ctx, first_result_button),
          online_(online),
          view_(online.view()),
          verdict_(verdict_on(view_.bout.rules, view_.bout.rounds)) {
        menu.set_items(items());
        const bool won = view_.bout.winner() == 0;
        context.audio.play(won ? Sound::MatchWon : Sound::MatchLost);
        if (won) fire_confetti(entities(), context.cosmetic);
    }

    std::string_view name() const override { return "online_result"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "hint.select"}}; }

    void update() override {
        const OnlineView& now = online_.view();
        if (now.match != view_.match) {
            context.navigator.close();
            return;
        }
        if (std::exchange(view_, now).stage == now.stage) return;
        menu.set_items(items());
        guard_choice();  // another button may now be where Rematch was
    }

    void draw(Canvas& canvas) const override {
        draw_bout_result(canvas, context.text, view_.bout, verdict_, footnote());
        menu.draw(canvas);
        draw_countdown(canvas, context.text, view_, 646);
    }

private:
    void back() override {}  // one of the buttons must be chosen

    std::vector<MenuItem> items() const {
        std::vector<MenuItem> items{go_item(context, "menu.leave_room", "globe", route::Online{}),
                                    title_item(context)};
        if (view_.stage != OnlineStage::Closed)
            items.insert(items.begin(),
                         {"menu.rematch", "rematch", [&online = online_] { online.ask_rematch(); }});
        return items;
    }

    std::string footnote() const {
        const bool open = view_.stage != OnlineStage::Closed;
        if (open && (view_.wants_rematch[0] || view_.wants_rematch[1]))
            return context.text(view_.wants_rematch[0] ? "online.rematch_asked" : "online.rematch_offered",
                                {{"name", view_.bout.seats[1].name}});
        return view_.reason ? context.text.say(*view_.reason) : "";
    }

    LiveOnline& online_;
    OnlineView view_;
    Verdict verdict_;
};

}  // namespace sg
