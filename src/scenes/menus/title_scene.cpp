#include "scenes/menus/title_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/hands/duel_art.hpp"

namespace sg {
namespace {

constexpr Rect first_title_row{462, 214, 356, 44};
constexpr float seconds_between_poses = 3.5F;
constexpr float seconds_before_attract = 25;

}  // namespace

TitleScene::TitleScene(const Context& ctx, LiveDuel& duel, LiveVault& vault, gauntlet::LiveGauntlet& runs,
                       LiveOnline& online, const Profiles& profiles)
    : MenuScreen(ctx, first_title_row), duel_(duel), vault_(vault), runs_(runs), profiles_(profiles) {
    vault.leave();
    online.leave();
    show_main_menu();
    tweens().move("withdrawn", withdrawn_, {.from = 1, .to = 0, .seconds = 0.5F});
    tweens().after("next_pose", seconds_between_poses, [this] { change_hands(); });
}

std::vector<MenuItem> TitleScene::unfinished_games() const {
    std::vector<MenuItem> games;
    if (duel_.waiting_match() != nullptr) {
        games.push_back({"shortcut.match", "duel", [this] {
                             if (!duel_.saving()) context.navigator.go(route::Duel{.resume = true});
                         }});
    }
    if (!runs_.fault() && runs_.run_under_way()) {
        games.push_back({"shortcut.run", "gauntlet", [this] {
                             runs_.leave();
                             go_to_run();
                         }});
    }
    if (const VaultGame* game = vault_.last_half_played())
        games.push_back(go_item(context, "shortcut.vault", "vault",
                                route::Vault{game->terms.choice(), game->terms.heist_safe}));
    return games;
}

// A Daily has one try, so it is offered only to a player who already knows its mode.
std::vector<MenuItem> TitleScene::open_dailies() const {
    std::vector<MenuItem> dailies;
    if (vault_.finished_daily() == nullptr && (!vault_.finished().empty() || vault_.half_played(daily_vault)))
        dailies.push_back(go_item(context, "shortcut.daily_vault", "calendar", route::Vault{daily_vault}));
    if (!runs_.fault() && !runs_.daily_played() &&
        (!runs_.progress().history.empty() || runs_.daily_under_way())) {
        dailies.push_back({"shortcut.daily_run", "calendar",
                           [this] { runs_.start_daily() ? go_to_run() : context.audio.play(Sound::Deny); }});
    }
    return dailies;
}

// A saved run may fail to open, and the lobby then offers a new one.
void TitleScene::go_to_run() const {
    context.navigator.go(runs_.in_progress() ? Route(route::Gauntlet{}) : Route(route::GauntletLobby{}));
}

MenuItem TitleScene::shortcut(const char* label_id, std::string_view icon,
                              const std::vector<MenuItem>& choices) {
    if (choices.size() == 1) return choices.front();
    return {label_id, icon, [this, choices] { choices_to_list_ = choices; }};
}

void TitleScene::show_main_menu() {
    std::vector<MenuItem> items = mode_items();
    if (const std::vector<MenuItem> dailies = open_dailies(); !dailies.empty())
        items.insert(items.begin(), shortcut("shortcut.dailies", "calendar", dailies));
    if (const std::vector<MenuItem> games = unfinished_games(); !games.empty())
        items.insert(items.begin(), shortcut("shortcut.continue", "play", games));
    menu_day_ = vault_.today();
    listing_choices_ = false;
    show(std::move(items));
}

void TitleScene::show(std::vector<MenuItem> items) {
    menu.reset(first_title_row, std::move(items));
    menu.fit_into(416);
}

std::vector<Hint> TitleScene::hints() const {
    if (listing_choices_) return {{Action::Confirm, "hint.select"}, {Action::Back, "hint.back"}};
    return {{Action::Confirm, "hint.select"}, {Action::NextTab, "menu.how_to"}};
}

std::vector<MenuItem> TitleScene::mode_items() const {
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
    away_ = input.action == Action::FocusLost ||
            (away_ && input.action != Action::FocusGained && !input.is_press());
    if (input.action == Action::NextTab)
        context.open(route::HowTo{});
    else if (input.action == Action::Back && listing_choices_)
        show_main_menu();
    else
        menu.handle(input);
    if (auto choices = std::exchange(choices_to_list_, std::nullopt)) {
        listing_choices_ = true;
        show(std::move(*choices));
    }
}

void TitleScene::update() {
    if (vault_.today() != menu_day_) {
        show_main_menu();
        guard_choice();
    }
    if (!away_ && !context.settings.reduced_motion) idle_seconds_ += step_seconds;
    if (idle_seconds_ < seconds_before_attract) return;
    idle_seconds_ = 0;
    context.navigator.open(route::Attract{});
}

void TitleScene::animate() {
    seconds_ += step_seconds;
    menu.step();
}

TouchNeeds TitleScene::touch_needs() const {
    return {.close_up = Rect{320, 160, 640, 560}};  // under the logo, which is too wide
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
    draw_fitted(canvas, context.text(menu.focused().label_id + "_about"), {stage.w / 2, 646},
                stage.w - 2 * theme::margin, roomy(caption(theme::gold, Align::Centre)));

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
