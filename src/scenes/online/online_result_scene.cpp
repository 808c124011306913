#include "scenes/online/online_result_scene.hpp"

#include "scenes/online/countdown.hpp"
#include "scenes/versus/bout_result.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {

OnlineResultScene::OnlineResultScene(const Context& ctx, LiveOnline& online)
    : Screen(ctx),
      online_(online),
      view_(online.view()),
      verdict_(verdict_on(view_.bout.rules, view_.bout.rounds)),
      menu_(ctx, first_result_button, items()) {
    const bool won = view_.bout.winner() == 0;
    context.audio.play(won ? Sound::MatchWon : Sound::MatchLost);
    if (won) fire_confetti(entities(), context.cosmetic);
}

std::vector<MenuItem> OnlineResultScene::items() const {
    Navigator& navigator = context.navigator;
    std::vector<MenuItem> items{{"menu.leave_room", "globe", [&navigator] { navigator.go(route::Online{}); }},
                                {"menu.title", "home", [&navigator] { navigator.go(route::Title{}); }}};
    if (view_.stage != OnlineStage::Closed)
        items.insert(items.begin(),
                     {"menu.rematch", "rematch", [&online = online_] { online.ask_rematch(); }});
    return items;
}

void OnlineResultScene::update() {
    const OnlineView& now = online_.view();
    if (now.match != view_.match) {
        context.navigator.close();
        return;
    }
    if (std::exchange(view_, now).stage != now.stage) menu_.set_items(items());
}

std::string OnlineResultScene::footnote() const {
    const bool open = view_.stage != OnlineStage::Closed;
    if (open && (view_.wants_rematch[0] || view_.wants_rematch[1]))
        return context.text(view_.wants_rematch[0] ? "online.rematch_asked" : "online.rematch_offered",
                            {{"name", view_.bout.seats[1].name}});
    return view_.reason ? context.text.say(*view_.reason) : "";
}

void OnlineResultScene::draw(Canvas& canvas) const {
    draw_bout_result(canvas, context.text, view_.bout, verdict_, footnote());
    menu_.draw(canvas);
    draw_countdown(canvas, context.text, view_, 646);
}

}  // namespace sg
