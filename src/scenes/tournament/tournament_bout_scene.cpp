#include "scenes/tournament/tournament_bout_scene.hpp"

namespace sg {

BoutScreen::LocalPlayers TournamentBoutScene::players_in(const Context& ctx,
                                                         const LiveTournament& tournament) {
    const std::array<Entrant, 2>& seats = tournament.bout().seats;
    if (seats[1].is_person()) return players_seated(ctx.seating);
    return seats[0].is_person() ? LocalPlayers::One : LocalPlayers::None;
}

TournamentBoutScene::TournamentBoutScene(const Context& ctx, LiveTournament& tournament)
    : BoutScreen(ctx, tournament.bout(), players_in(ctx, tournament)),
      tournament_(tournament),
      stage_name_(ctx.text.in("cup.stage", std::to_string(Bracket::stage_of(tournament_.pairing())))) {}

std::vector<Hint> TournamentBoutScene::hints() const {
    std::vector<Hint> hints = BoutScreen::hints();
    if (players() == LocalPlayers::None) hints.push_back({Action::NextTab, "cup.skip"});
    return hints;
}

void TournamentBoutScene::handle(const Input& input) {
    if (players() == LocalPlayers::None && input.action == Action::NextTab) {
        tournament_.play_out();
        context.navigator.go(route::Tournament{});
    } else {
        BoutScreen::handle(input);
    }
}

void TournamentBoutScene::update() {
    idle_seconds_ = all_shown() && !tournament_.saving() ? idle_seconds_ + step_seconds : 0;
    const bool over = tournament_.bout().winner().has_value();
    if (idle_seconds_ < (over ? 0.8F : 0.3F)) return;
    if (over) {
        context.audio.play(Sound::Record);
        context.navigator.go(route::Tournament{});
    } else if (players() == LocalPlayers::None) {
        tournament_.play_round();
    }
}

}  // namespace sg
