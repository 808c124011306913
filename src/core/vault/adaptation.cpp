#include "core/vault/adaptation.hpp"

#include <algorithm>
#include <cmath>

#include "core/vault/narrowing.hpp"
#include "core/vault/rules.hpp"

namespace sg {
namespace {

constexpr int smallest_shrunk_size = 10;
constexpr int games_of_form = 10;
constexpr Range steady_win_percents{40, 80};

struct RecentForm {
    int games = 0;
    int wins = 0;
    int attempts = 0;
    double seconds = 0;
    std::vector<double> openings;  // first guesses, from 0 to 1 across each game's range

    void add(const VaultGame& game) {
        const VaultView view = view_of(game);
        ++games;
        wins += view.status == VaultStatus::Won ? 1 : 0;
        attempts += static_cast<int>(view.attempts.size());
        // Ignore time after the last attempt, such as the time before giving up.
        const auto last =
            std::ranges::find_if(game.moves.rbegin(), game.moves.rend(), [](const VaultMove& move) {
                return move.kind == VaultMove::Kind::Guess || move.kind == VaultMove::Kind::Timeout;
            });
        if (last != game.moves.rend()) seconds += last->at_ms / 1000.0;
        const auto first = std::ranges::find(game.moves, VaultMove::Kind::Guess, &VaultMove::kind);
        if (first != game.moves.end()) openings.push_back(position_in(game.terms.range, first->value));
    }

    // Returns the median first guess, so that one unusual guess has little effect.
    double usual_opening() {
        std::ranges::sort(openings);
        return openings.empty() ? 0.5 : openings[openings.size() / 2];
    }
};

void adapt_to_last_game(const VaultGame& last, Range full, Adaptation& next) {
    const Adaptation& before = last.terms.adaptation;
    const bool won = view_of(last).status == VaultStatus::Won;
    next.bell_centre = before.bell_centre;
    next.losses_in_a_row = won ? 0 : before.losses_in_a_row + 1;

    // Count only steps that really shrink the range, so that a win always widens it again.
    int most_steps = 0;
    while (shrunk(full, most_steps).size() > smallest_shrunk_size) ++most_steps;
    const int steps = std::clamp(before.shrink_steps, 0, most_steps);
    const int change = (next.losses_in_a_row > 1 ? 1 : 0) - (won ? 1 : 0);
    next.shrink_steps = std::clamp(steps + change, 0, most_steps);
    next.shrink_change = next.shrink_steps - steps;
}

void move_bell(double opening, Adaptation& next) {
    constexpr double pace = bell_sigma / 2;
    if (next.win_percent < steady_win_percents.low) {
        next.drift = Drift::Toward;
        next.bell_centre += std::clamp(opening - next.bell_centre, -pace, pace);
    } else if (next.win_percent > steady_win_percents.high) {
        next.drift = Drift::Away;
        next.bell_centre =
            std::clamp(next.bell_centre + (next.bell_centre < opening ? -pace : pace), 0.0, 1.0);
    }
}

}  // namespace

Adaptation adaptation_after(std::span<const VaultGame> earlier, Range full) {
    Adaptation next{.full_size = full.size()};
    const auto last = std::ranges::find_if(earlier.rbegin(), earlier.rend(), [](const VaultGame& game) {
        return game.terms.follows_options() && game.terms.dynamic;
    });
    if (last != earlier.rend()) adapt_to_last_game(*last, full, next);

    RecentForm form;
    for (auto game = earlier.rbegin(); game != earlier.rend() && form.games < games_of_form; ++game)
        if (game->terms.follows_options()) form.add(*game);
    if (form.attempts > 0) next.seconds_per_guess = form.seconds / form.attempts;
    if (form.games == games_of_form) {
        next.win_percent = 100 * form.wins / form.games;
        move_bell(form.usual_opening(), next);
    }
    return next;
}

Range shrunk(Range full, int steps) {
    int size = full.size();
    for (; steps > 0 && size > smallest_shrunk_size; --steps)
        size = std::max(smallest_shrunk_size, size * 4 / 5);
    return {full.low, full.low + size - 1};
}

int countdown_for(double seconds_per_guess) {
    return static_cast<int>(std::lround(std::max(10.0, 30 - seconds_per_guess)));
}

}  // namespace sg
