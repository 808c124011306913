// One match of a tournament, played or watched.
#pragma once

#include "scenes/tournament/tournament_pause.hpp"
#include "scenes/versus/bout_screen.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class TournamentBoutScene final : public BoutScreen {
public:
    TournamentBoutScene(const Context& ctx, LiveTournament& tournament)
        : BoutScreen(ctx, tournament.bout(), players_in(ctx, tournament)),
          tournament_(tournament),
          stage_name_(ctx.text.in("cup.stage", std::to_string(Bracket::stage_of(tournament_.pairing())))) {}

    std::string_view name() const override { return "tournament_bout"; }
    std::optional<Mode> mode() const override { return Mode::Tournament; }
    std::optional<Music> music() const override { return Music::Tournament; }

    std::vector<Hint> hints() const override {
        std::vector<Hint> hints = BoutScreen::hints();
        if (players() == LocalPlayers::None) hints.push_back({Action::NextTab, "cup.skip"});
        return hints;
    }

    void handle(const Input& input) override {
        if (players() == LocalPlayers::None && input.action == Action::NextTab) {
            tournament_.play_out();
            context.navigator.go(route::Tournament{});
        } else {
            BoutScreen::handle(input);
        }
    }

    void update() override {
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

private:
    static LocalPlayers players_in(const Context& ctx, const LiveTournament& tournament) {
        const std::array<Entrant, 2>& seats = tournament.bout().seats;
        if (seats[1].is_person()) return players_seated(ctx.seating);
        return seats[0].is_person() ? LocalPlayers::One : LocalPlayers::None;
    }

    bool pick(int seat, Throw thrown) override { return tournament_.pick(seat, thrown); }
    route::Pause pause_menu() const override { return tournament_pause(context.navigator, tournament_); }
    std::string note() const override { return stage_name_; }

    LiveTournament& tournament_;
    std::string stage_name_;
    float idle_seconds_ = 0;
};

}  // namespace sg
