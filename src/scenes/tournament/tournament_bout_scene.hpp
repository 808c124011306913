// One match of a tournament, played or watched.
#pragma once

#include "scenes/tournament/tournament_pause.hpp"
#include "scenes/versus/bout_screen.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class TournamentBoutScene final : public BoutScreen {
public:
    TournamentBoutScene(const Context& ctx, LiveTournament& tournament);

    std::string_view name() const override { return "tournament_bout"; }
    std::optional<Mode> mode() const override { return Mode::Tournament; }
    std::optional<Music> music() const override { return Music::Tournament; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override;

private:
    static LocalPlayers players_in(const Context& ctx, const LiveTournament& tournament);
    bool pick(int seat, Throw thrown) override { return tournament_.pick(seat, thrown); }
    route::Pause pause_menu() const override { return tournament_pause(context.navigator, tournament_); }
    std::string note() const override { return stage_name_; }

    LiveTournament& tournament_;
    std::string stage_name_;
    float idle_seconds_ = 0;
};

}  // namespace sg
