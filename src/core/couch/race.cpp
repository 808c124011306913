#include "core/couch/race.hpp"

#include "core/vault/planning.hpp"

namespace sg {

VaultGame RaceSafe::plan(const Law& law, Rng& rng) {
    constexpr int never_runs_out = 10'000'000;
    VaultGame game = plan_safe(law, rng, Race::range);
    game.terms.attempts = never_runs_out;
    game.terms.hints_shown = true;  // for the range bar
    return game;
}

RaceSafe::RaceSafe(const VaultGame& game, int opener) : safe_(game), race_{view_of(game), opener} {
    if (game.terms.law.toll) race_.vault.coins_left = Race::purse;
}

void RaceSafe::guess(int number) {
    VaultView& view = race_.vault;
    int& coins = race_.coins[race_.turn()];
    const int possible = view.possible_count;
    play_guess(view, safe_, number);
    if (std::exchange(view.attempts.back().lie, false)) lie_ = view.attempts.size() - 1;

    if (view.status == VaultStatus::Won) {
        race_.hit_among = possible;
    } else if (view.terms.law.toll) {
        if (number > coins) view.status = VaultStatus::Lost;
        coins = std::max(0, coins - number);
    }
    if (view.terms.law.toll) view.coins_left = race_.coins[race_.turn()];
    if (!view.over()) return;
    view.secret = safe_.secret();
    if (lie_) view.attempts[*lie_].lie = true;
}

}  // namespace sg
