#include "scenes/tournament/bracket_scene.hpp"

#include "scenes/hands/rule_art.hpp"
#include "scenes/tournament/bracket_chart.hpp"
#include "scenes/tournament/tournament_pause.hpp"
#include "scenes/versus/entrants.hpp"

namespace sg {
namespace {

constexpr Rect next_match_bar{240, 596, 800, 60};

}  // namespace

BracketScene::BracketScene(const Context& ctx, LiveTournament& tournament)
    : Screen(ctx), tournament_(tournament), bracket_(*tournament_.bracket()) {
    advance_winner();
}

int BracketScene::people_in_next() const {
    if (!bracket_.next()) return 0;
    return static_cast<int>(
        std::ranges::count_if(bracket_.bout_of(*bracket_.next()).seats, &Entrant::is_person));
}

std::vector<Hint> BracketScene::hints() const {
    if (people_in_next() > 0) return {{Action::Confirm, "cup.play"}, pause_hint()};
    return {{Action::Confirm, "cup.watch"}, {Action::NextTab, "cup.skip"}, pause_hint()};
}

void BracketScene::advance_winner() {
    advancing_ = tournament_.pairing();
    if (advancing_ == 0 || !bracket_.pairings[advancing_].winner) return;
    context.audio.play(Sound::Step);
    tweens().move("travelled", travelled_, {.seconds = 0.9F, .curve = ease::in_out});
}

void BracketScene::handle(const Input& input) {
    if (input.is_press()) tweens().finish();
    if (input.action == Action::Back || input.action == Action::Pause)
        context.pause(tournament_pause(context.navigator, tournament_));
    if (input.action == Action::Confirm ||
        (input.action == Action::Click && next_match_bar.contains(input.pointer)))
        begin(false);
    if (input.action == Action::NextTab && people_in_next() == 0) begin(true);
}

void BracketScene::begin(bool skipping) {
    if (tournament_.saving() || !bracket_.next() || tournament_.bracket()->next() != bracket_.next()) return;
    context.audio.play(Sound::Confirm);
    tournament_.open_bout();
    if (skipping)
        tournament_.play_out();
    else if (people_in_next() == 2)
        context.navigator.go(route::Join{LocalGame::Tournament});
    else
        context.navigator.go(route::TournamentBout{});
}

void BracketScene::update() {
    if (tournament_.bracket()->next() != bracket_.next()) {
        bracket_ = *tournament_.bracket();
        advance_winner();
    }
    if (!bracket_.next() && travelled_ >= 1) context.navigator.go(route::Tournament{});
}

void BracketScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    draw_heading(canvas, text("people.name.tournament"));
    draw_fitted(canvas, RuleArt(text, *bracket_.setup.rules).name(), {stage.w - theme::margin, 62}, 500,
                plain(theme::muted, Align::Right));
    draw_bracket_chart(canvas, text, bracket_, advancing_, travelled_);
    if (!bracket_.next()) return;
    const Bout bout = bracket_.bout_of(*bracket_.next());
    canvas.panel(next_match_bar, focus_panel);
    draw_fitted(canvas,
                text("cup.next", {{"left", name_in(text, bout, 0)},
                                  {"right", name_in(text, bout, 1)},
                                  {"format", text.in("format", id_of(bout.format))}}),
                next_match_bar.centre(), next_match_bar.w - 32,
                heavy(theme::large, theme::ink, Align::Centre));
}

}  // namespace sg
