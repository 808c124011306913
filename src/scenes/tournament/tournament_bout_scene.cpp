#include "scenes/tournament/tournament_bout_scene.hpp"

namespace sg {

BoutScreen::Company TournamentBoutScene::company_in(const Context& cabinet) {
    const std::array<Entrant, 2>& seats = cabinet.session.tournament().bout().seats;
    if (seats[1].is_person()) return company_of(cabinet.seating);
    return seats[0].is_person() ? Company::Alone : Company::Watching;
}

TournamentBoutScene::TournamentBoutScene(const Context& cabinet)
    : BoutScreen(cabinet, cabinet.session.tournament().bout(), company_in(cabinet)),
      stage_name_(cabinet.text.in("cup.stage", std::to_string(Bracket::stage_of(cup().pairing())))) {}

std::vector<Hint> TournamentBoutScene::hints() const {
    std::vector<Hint> hints = BoutScreen::hints();
    if (company() == Company::Watching) hints.push_back({Action::NextTab, "cup.skip"});
    return hints;
}

void TournamentBoutScene::handle(const Input& input) {
    if (company() == Company::Watching && input.action == Action::NextTab) {
        cup().play_out();
        context.navigator.go({Place::Tournament});
    } else {
        BoutScreen::handle(input);
    }
}

void TournamentBoutScene::update() {
    idle_seconds_ = all_shown() && !cup().saving() ? idle_seconds_ + step_seconds : 0;
    const bool over = cup().bout().winner().has_value();
    if (idle_seconds_ < (over ? 0.8F : 0.3F)) return;
    if (over) {
        context.audio.play("record");
        context.navigator.go({Place::Tournament});
    } else if (company() == Company::Watching) {
        cup().play_round();
    }
}

}  // namespace sg
