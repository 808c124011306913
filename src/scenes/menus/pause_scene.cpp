#include "scenes/menus/pause_scene.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

PauseScene::PauseScene(const Context& cabinet)
    : Screen(cabinet), menu_(cabinet, {450, 204, 380, 56}, items()) {}

std::vector<MenuItem> PauseScene::items() {
    Navigator& navigator = context.navigator;
    const auto end_match = [&navigator] {
        navigator.close();
        navigator.open({Place::MatchResult});
    };
    const auto give_up = [this] {
        if (!std::exchange(giving_up_, true)) return;
        if (context.session.mode() == Mode::Vault)
            context.session.vault().give_up();
        else
            context.session.gauntlet().play({gauntlet::Move::Kind::GiveUp});
        context.navigator.close();
    };
    const Mode mode = context.session.mode();
    return {{"menu.resume", "play", [&navigator] { navigator.close(); }},
            mode != Mode::Duel ? MenuItem{giving_up_ ? "menu.give_up_again" : "menu.give_up", "flag", give_up}
                               : MenuItem{"menu.end_match", "trophy", end_match},
            mode == Mode::Gauntlet
                ? MenuItem{"menu.bestiary", "book", [&navigator] { navigator.open({Place::Bestiary}); }}
                : MenuItem{"menu.records", "chart", [&navigator] { navigator.open({Place::Records}); }},
            {"menu.settings", "gear", [&navigator] { navigator.open({Place::Settings}); }},
            {"menu.title", "home", [&navigator] { navigator.go({Place::Title}); }},
            {"menu.quit", "power", [&navigator] { navigator.quit(); }}};
}

void PauseScene::animate() {
    if (std::exchange(shown_giving_up_, giving_up_) != giving_up_) menu_.set_items(items());
    menu_.step();
}

void PauseScene::handle(const Input& input) {
    if (input.along(Action::Up, Action::Down) != 0) giving_up_ = false;
    if (input.action == Action::Back || input.action == Action::Pause)
        context.go_back();
    else
        menu_.handle(input);
}

void PauseScene::draw(Canvas& canvas) const {
    canvas.panel({418, 100, 444, 512}, {.fill = theme::ground, .radius = 24});
    canvas.text(context.text("pause.heading"), {stage.w / 2, 154}, neon(theme::heading, theme::player));
    menu_.draw(canvas);
}

}  // namespace sg
