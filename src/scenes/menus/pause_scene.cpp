#include "scenes/menus/pause_scene.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

PauseScene::PauseScene(const Context& cabinet)
    : Screen(cabinet), menu_(cabinet, {450, 204, 380, 56}, items()) {}

std::vector<MenuItem> PauseScene::items() {
    Navigator& navigator = context.navigator;
    return {{"menu.resume", "play", [&navigator] { navigator.close(); }},
            ending_item(),
            reference_item(),
            {"menu.settings", "gear", [&navigator] { navigator.open({Place::Settings}); }},
            title_item(),
            {"menu.quit", "power", [&navigator] { navigator.quit(); }}};
}

MenuItem PauseScene::guarded(MenuItem item, std::string_view question) {
    if (question_ == question)
        item.label_id = question;
    else
        item.activate = [this, question] { question_ = question; };
    return item;
}

// The other modes resume, but a duel's match does not.
MenuItem PauseScene::title_item() {
    const MenuItem item{"menu.title", "home", [this] { context.navigator.go({Place::Title}); }};
    const Match& match = context.session.duel().match();
    const bool under_way = match.rounds > 0 && match.format != Format::Endless && !match.winner();
    return context.session.mode() == Mode::Duel && under_way ? guarded(item, "menu.leave_again") : item;
}

MenuItem PauseScene::ending_item() {
    Navigator& navigator = context.navigator;
    const Mode mode = context.session.mode();
    if (mode == Mode::Race)
        return {"menu.change_seats", "people",
                [&navigator] { navigator.go({Place::Join, static_cast<int>(Joining::Race)}); }};
    if (mode != Mode::Duel && mode != Mode::Versus) {
        const char* const label = mode == Mode::Tournament ? "menu.abandon" : "menu.give_up";
        return guarded({label, "flag", [this] { give_up(); }}, "menu.give_up_again");
    }
    return {"menu.end_match", "trophy", [&navigator, mode] {
                navigator.close();
                navigator.open({mode == Mode::Duel ? Place::MatchResult : Place::CouchResult});
            }};
}

MenuItem PauseScene::reference_item() const {
    Navigator& navigator = context.navigator;
    const Mode mode = context.session.mode();
    if (mode == Mode::Gauntlet)
        return {"menu.bestiary", "book", [&navigator] { navigator.open({Place::Bestiary}); }};
    const bool solo = mode == Mode::Duel && context.session.rules()->id == RuleSet::classic_id;
    if (solo || mode == Mode::Vault || mode == Mode::Race)
        return {"menu.records", "chart", [&navigator] { navigator.open({Place::Records}); }};
    return {"menu.wheel", "wheel", [&navigator] { navigator.open({Place::Wheel}); }};
}

void PauseScene::give_up() const {
    Session& session = context.session;
    const Mode mode = session.mode();
    if (mode == Mode::Vault) session.vault().give_up();
    if (mode == Mode::Gauntlet) session.gauntlet().play({gauntlet::Move::Kind::GiveUp});
    if (mode == Mode::Tournament) session.tournament().close();
    if (mode == Mode::Vault || mode == Mode::Gauntlet)
        context.navigator.close();
    else
        context.navigator.go({mode == Mode::Online ? Place::Online : Place::Tournament});
}

void PauseScene::animate() {
    menu_.step();
}

void PauseScene::handle(const Input& input) {
    if (input.along(Action::Up, Action::Down) != 0) question_ = {};
    if (input.action == Action::Back || input.action == Action::Pause)
        context.go_back();
    else if (input.action == Action::NextTab)
        context.open({Place::HowTo});
    else
        menu_.handle(input);
    if (std::exchange(shown_question_, question_) != question_) menu_.set_items(items());
}

void PauseScene::draw(Canvas& canvas) const {
    canvas.panel({418, 100, 444, 512}, {.fill = theme::ground, .radius = 24});
    canvas.text(context.text("pause.heading"), {stage.w / 2, 154}, neon(theme::heading, theme::player));
    menu_.draw(canvas);
    const std::optional<OnlineCountdown>& countdown = context.session.online().view().countdown;
    if (countdown)
        draw_with_icon(canvas, "clock", context.text("online.not_paused", {{"number", countdown->seconds}}),
                       {stage.w / 2, 640}, plain(theme::draw, Align::Centre));
}

}  // namespace sg
