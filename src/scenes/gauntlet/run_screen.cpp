#include "scenes/gauntlet/run_screen.hpp"

#include "scenes/menus/pause_rows.hpp"

namespace sg::gauntlet {

RunScreen::RunScreen(const Context& ctx, LiveGauntlet& game)
    : Screen(ctx),
      live(game),
      run(ctx, live, shown_),
      shown_(live.view()),
      own_phase_(shown_.phase),
      health_(shown_.hero.health),
      coins_(real(shown_.hero.coins), 8) {
    live.take_events();  // discarded: the view already includes them
    guard_choice();
}

std::optional<Scenery> RunScreen::scenery() const {
    constexpr std::array by_act{Scenery::Fairground, Scenery::Casino, Scenery::Sanctum};
    return by_act[shown_.act % by_act.size()];
}

void RunScreen::handle(const Input& input) {
    take_events();
    const bool ending = shown_.phase != own_phase_;
    if (!ending && (input.action == Action::Pause || input.action == Action::PadLost)) {
        context.pause(pause_menu());
    } else if (!ending && input.action == Action::NextTab) {
        context.open(route::Build{});
    } else if (!guard().swallows(input, controls())) {  // an event taken just now may have raised it
        act(input);
    }
}

void RunScreen::update() {
    take_events();
    if (shown_.phase == own_phase_ || still_animating()) return;

    context.navigator.go(route::Gauntlet{});
}

void RunScreen::animate() {
    take_events();
    health_.step(shown_.hero.health);
    coins_.step_toward(real(shown_.hero.coins));
    step();
}

// Collects the newly saved moves. A closed screen does not, because the next screen needs them.
void RunScreen::take_events() {
    if (closed()) return;
    for (const MoveSaved& saved : live.take_events()) {
        unshown_.push_back(saved);
        on_saved(saved);
    }
}

void RunScreen::show_next() {
    shown_ = std::move(unshown_.front().view);
    unshown_.pop_front();
}

bool RunScreen::choose(const Move& move) const {
    return !live.saving() && shown_.phase == own_phase_ && live.play(move);
}

void RunScreen::draw_hero(Canvas& canvas) const {
    const Hero& hero = shown_.hero;
    const std::string level = context.text("gauntlet.level", {{"number", hero.level}});
    const std::string you = context.text("duel.you");
    constexpr TextStyle name = heavy(theme::large, theme::player);
    canvas.text(you, {28, 32}, name);
    canvas.text(level, {42 + canvas.text_width(you, name), 34}, roomy(caption()));
    draw_coins(canvas, rounded(coins_.value()), {402, 33},
               roomy(heavy(theme::body, theme::gold, Align::Right)));
    health_.draw(canvas, {24, 54, 380, 34}, hero.max_health, theme::player);
    if (own_phase_ == Phase::Fight && shown_.fight.block > 0)
        draw_with_icon(canvas, "shield", std::to_string(shown_.fight.block), {394, 71},
                       heavy(theme::small, theme::ink, Align::Right));
}

void RunScreen::draw_header(Canvas& canvas, std::string_view heading, Color color) const {
    draw_hero(canvas);
    draw_fitted(canvas, heading, {stage.w / 2 - 6, 46}, 416, neon(theme::heading, color));
    draw_act_and_floor(canvas, {1252, 33}, Align::Right);
}

void RunScreen::draw_act_and_floor(Canvas& canvas, Vec2 at, Align align) const {
    const int floor = static_cast<int>(shown_.path.size()) +
                      (own_phase_ == Phase::Map && shown_.phase == Phase::Map ? 1 : 0);
    const std::string place =
        context.text(shown_.setup.kind == RunKind::Daily ? "gauntlet.daily_place" : "gauntlet.place",
                     {{"act", shown_.act + 1}, {"floor", floor}});
    const int percent = shown_.difficulty;
    const char* const id = percent == full_difficulty ? "gauntlet.custom_place" : "difficulty.gauntlet_place";
    canvas.text(shown_.custom ? context.text(id, {{"place", place}, {"percent", percent}}) : place, at,
                caption(shown_.custom ? theme::gold : theme::muted, align));
}

route::Pause RunScreen::pause_menu() const {
    const auto give_up = [this] {
        live.play({Move::Kind::GiveUp});
        context.navigator.close();
    };
    return {give_up_row(give_up),
            {"menu.bestiary", "book", [this] { context.navigator.open(route::Bestiary{}); }}};
}

}  // namespace sg::gauntlet
