// Random moves for property tests of saved runs.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

// Returns a move for this phase, which may be illegal. It often weakens the enemy, so that runs get far.
inline Move any_move(const RunView& view, Rng& rng) {
    using Kind = Move::Kind;
    const auto one_of = [&](std::vector<Kind> kinds) {
        return Move{kinds[rng.below(static_cast<int>(kinds.size()))], rng.below(5)};
    };
    switch (view.phase) {
        case Phase::Map: return one_of({Kind::Go});
        case Phase::Fight:
            if (view.fight.foe.damage > 0) return {Kind::SetDamage, 0};
            if (rng.percent(15)) return {Kind::SetHealth, 1};
            return one_of({Kind::Throw, Kind::Throw, Kind::Throw, Kind::Call, Kind::Arm, Kind::Use});
        case Phase::Vault:
            return view.vault.safe.over() ? one_of({Kind::Skip, Kind::Deeper})
                                          : Move{Kind::Guess, rng.within(view.vault.safe.open)};
        default: return one_of({Kind::Pick, Kind::Pick, Kind::Pick, Kind::Reroll, Kind::Skip});
    }
}

}  // namespace sg::gauntlet
