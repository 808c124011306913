#include "scenes/menus/title_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/hands/duel_art.hpp"

namespace sg {
namespace {

constexpr float seconds_between_poses = 3.5F;
constexpr float seconds_before_attract = 25;

}  // namespace

TitleScene::TitleScene(const Context& ctx, LiveDuel& duel, LiveVault& vault, LiveOnline& online,
                       const Profiles& profiles)
    : MenuScreen(ctx, {462, 220, 356, 44}), duel_(duel), profiles_(profiles) {
    menu.set_items(items());
    menu.fit_into(408);
    vault.leave();
    online.leave();
    tweens().move("withdrawn", withdrawn_, {.from = 1, .to = 0, .seconds = 0.5F});
    tweens().after("next_pose", seconds_between_poses, [this] { change_hands(); });
}

std::vector<MenuItem> TitleScene::items() const {
    const auto face_oracle = [this] {
        duel_.switch_opponent(oracle_id);
        duel_.start_match(ladder_format);
        context.navigator.go(route::Duel{});
    };
    return {{"menu.oracle", "eye", face_oracle},
            open_item(context, "menu.duel", "duel", route::DuelSetup{}),
            open_item(context, "menu.vault", "vault", route::VaultSetup{}),
            open_item(context, "menu.gauntlet", "gauntlet", route::GauntletLobby{}),
            open_item(context, "menu.people", "people", route::People{}),
            open_item(context, "menu.records", "chart", route::Records{}),
            open_item(context, "menu.settings", "gear", route::Settings{}),
            {"menu.quit", "power", [this] { context.navigator.quit(); }}};
}

void TitleScene::change_hands() {
    if (context.settings.reduced_motion) return;
    constexpr float withdraw_seconds = 0.18F;
    tweens().move("withdrawn", withdrawn_, {.seconds = withdraw_seconds, .curve = ease::in});
    tweens().after("swap_hands", withdraw_seconds, [this] {
        hands_ = {counter_to(hands_.player), uniform_throw(context.cosmetic)};
        tweens().move("withdrawn", withdrawn_,
                      {.from = 1, .to = 0, .seconds = 0.35F, .curve = ease::overshoot});
    });
    tweens().after("next_pose", seconds_between_poses, [this] { change_hands(); });
}

void TitleScene::handle(const Input& input) {
    idle_seconds_ = 0;
    away_ = input.action == Action::FocusLost;
    if (input.action == Action::NextTab)
        context.open(route::HowTo{});
    else
        menu.handle(input);
}

void TitleScene::update() {
    if (!away_ && !context.settings.reduced_motion) idle_seconds_ += step_seconds;
    if (idle_seconds_ < seconds_before_attract) return;
    idle_seconds_ = 0;
    context.navigator.open(route::Attract{});
}

void TitleScene::animate() {
    seconds_ += step_seconds;
    menu.step();
}

void TitleScene::draw(Canvas& canvas) const {
    const std::string first = context.text("title.first");
    const std::string second = context.text("title.second");
    const float overhang =
        canvas.text_width(first, heavy(theme::logo)) - canvas.text_width(second, heavy(theme::logo));
    const Vec2 joint{stage.w / 2 + overhang / 2, 98};
    canvas.text(first, joint - Vec2{14, 0}, neon(theme::logo, theme::player, Align::Right));
    canvas.text(second, joint + Vec2{14, 0}, neon(theme::logo, theme::machine, Align::Left));
    canvas.text(context.text("title.tagline"), {stage.w / 2, 186}, {theme::large, theme::ink, Align::Centre});
    canvas.text(context.text(menu.focused().label_id + "_about"), {stage.w / 2, 648},
                caption(theme::gold, Align::Centre));

    const float bob = canvas.look().reduced_motion ? 0 : 8 * std::sin(seconds_ * 2);
    const float apart = 408 + 120 * withdrawn_;
    const float opacity = 1 - std::max(0.0F, withdrawn_);
    for (const Side side : {Side::Player, Side::Machine}) {
        const float toward = side == Side::Player ? -1 : 1;
        const Vec2 centre{stage.w / 2 + toward * apart, 424 + toward * bob};
        canvas.glow(Rect::around({centre.x, 600}, 400, 56), color_of(side).faded(0.4F));
        draw_hand(canvas, side, side == Side::Player ? hands_.player : hands_.machine,
                  Rect::around(centre, 400, 300), 8, opacity);
    }
    menu.draw(canvas);
    if (const std::string& profile = profiles_.current().name; !profile.empty())
        draw_with_icon(canvas, "person", profile, {stage.w - theme::margin, 186},
                       plain(theme::player, Align::Right));
}

}  // namespace sg
