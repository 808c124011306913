#include "scenes/menus/pause_scene.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

PauseScene::PauseScene(const Context& ctx, route::Pause options)
    : Screen(ctx), options_(std::move(options)), menu_(ctx, {450, 204, 380, 56}, items()) {}

std::vector<MenuItem> PauseScene::items() {
    Navigator& navigator = context.navigator;
    const MenuItem title{"menu.title", "home", [&navigator] { navigator.go(route::Title{}); }};
    return {{"menu.resume", "play", [&navigator] { navigator.close(); }},
            item_for(options_.end_game),
            item_for(options_.reference),
            {"menu.settings", "gear", [&navigator] { navigator.open(route::Settings{}); }},
            options_.leaving_loses_match ? ask_twice(title, "menu.leave_again") : title,
            {"menu.quit", "power", [&navigator] { navigator.quit(); }}};
}

MenuItem PauseScene::ask_twice(MenuItem item, std::string_view question) {
    if (question_ == question)
        item.label_id = question;
    else
        item.activate = [this, question] { question_ = question; };
    return item;
}

MenuItem PauseScene::item_for(const PauseRow& row) {
    const MenuItem item{row.label_id, row.icon, row.activate};
    return row.asks_twice ? ask_twice(item, "menu.give_up_again") : item;
}

void PauseScene::animate() {
    menu_.step();
}

void PauseScene::handle(const Input& input) {
    if (input.along(Action::Up, Action::Down) != 0) question_ = {};
    if (input.action == Action::Back || input.action == Action::Pause)
        context.go_back();
    else if (input.action == Action::NextTab)
        context.open(route::HowTo{});
    else
        menu_.handle(input);
    if (std::exchange(shown_question_, question_) != question_) menu_.set_items(items());
}

void PauseScene::draw(Canvas& canvas) const {
    canvas.panel({418, 100, 444, 512}, {.fill = theme::ground, .radius = 24});
    canvas.text(context.text("pause.heading"), {stage.w / 2, 154}, neon(theme::heading, theme::player));
    menu_.draw(canvas);
    if (const std::optional<int> seconds = options_.seconds_left ? options_.seconds_left() : std::nullopt)
        draw_with_icon(canvas, "clock", context.text("online.not_paused", {{"number", *seconds}}),
                       {stage.w / 2, 640}, plain(theme::draw, Align::Centre));
}

}  // namespace sg
