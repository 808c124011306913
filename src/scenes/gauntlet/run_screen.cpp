#include "scenes/gauntlet/run_screen.hpp"

#include "scenes/menus/pause_rows.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg::gauntlet {
namespace {

float level_share(const Content& content, const Hero& hero) {
    return real(hero.experience) / real(experience_needed(content.balance, hero.level));
}

}  // namespace

RunScreen::RunScreen(const Context& ctx, LiveGauntlet& game)
    : Screen(ctx),
      live(game),
      run(ctx, live, shown_),
      shown_(live.view()),
      own_phase_(shown_.phase),
      health_(shown_.hero.health),
      experience_(level_share(run.content, shown_.hero), 5) {
    live.take_events();  // discarded: the view already includes them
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
    } else {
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
    experience_.step_toward(level_share(run.content, shown_.hero));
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
    canvas.text(context.text("duel.you"), {28, 32}, heavy(theme::large, theme::player));
    canvas.text(context.text("gauntlet.level", {{"number", hero.level}}), {296, 33},
                caption(theme::ink, Align::Right));
    canvas.panel({304, 26, 100, 14}, solid_panel(theme::edge, 7));
    draw_meter(canvas, {306, 28, 96, 10}, experience_.value(), theme::gold);
    health_.draw(canvas, {24, 54, 380, 34}, hero.max_health, theme::player);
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
