#include "scenes/tournament/bracket_scene.hpp"

#include "scenes/hands/rule_art.hpp"
#include "scenes/tournament/bracket_chart.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr Rect next_match_bar{240, 596, 800, 60};

}  // namespace

BracketScene::BracketScene(const Context& cabinet) : Screen(cabinet), bracket_(*cup().bracket()) {
    context.session.set_mode(Mode::Tournament);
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
    advancing_ = cup().pairing();
    if (advancing_ == 0 || !bracket_.pairings[advancing_].winner) return;
    context.audio.play("step");
    tweens().move(travelled_, {.seconds = 0.9F, .curve = ease::in_out});
}

void BracketScene::handle(const Input& input) {
    if (input.is_press()) tweens().finish();
    if (input.action == Action::Back || input.action == Action::Pause) context.pause();
    if (input.action == Action::Confirm ||
        (input.action == Action::Click && next_match_bar.contains(input.pointer)))
        begin(false);
    if (input.action == Action::NextTab && people_in_next() == 0) begin(true);
}

void BracketScene::begin(bool skipping) {
    if (cup().saving() || !bracket_.next() || cup().bracket()->next() != bracket_.next()) return;
    context.audio.play("confirm");
    cup().open_bout();
    if (skipping)
        cup().play_out();
    else if (people_in_next() == 2)
        context.navigator.go({Place::Join, static_cast<int>(Joining::Tournament)});
    else
        context.navigator.go({Place::TournamentBout});
}

void BracketScene::update() {
    if (cup().bracket()->next() != bracket_.next()) {
        bracket_ = *cup().bracket();
        advance_winner();
    }
    if (!bracket_.next() && travelled_ >= 1) context.navigator.go({Place::Tournament});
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
                text("cup.next", {{"left", name_of(text, bout.seats[0])},
                                  {"right", name_of(text, bout.seats[1])},
                                  {"format", text.in("format", id_of(bout.format))}}),
                next_match_bar.centre(), next_match_bar.w - 32,
                heavy(theme::large, theme::ink, Align::Centre));
}

}  // namespace sg
