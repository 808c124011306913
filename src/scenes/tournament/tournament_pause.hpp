// The pause menu of a tournament, for both its bracket and its matches.
#pragma once

#include "scenes/menus/pause_rows.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

inline route::Pause tournament_pause(Navigator& navigator, LiveTournament& tournament) {
    const auto abandon = [&navigator, &tournament] {
        tournament.close();
        navigator.go(route::Tournament{});
    };
    return {give_up_row(abandon, "menu.abandon"), wheel_row(navigator, tournament.bracket()->setup.rules)};
}

}  // namespace sg
