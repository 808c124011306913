// Finds a way to any state of a Gauntlet run, whatever the content, by winning fights with the overlay's
// moves.
#pragma once

#include <functional>

#include "support/run_by_pad.hpp"

namespace sg::gauntlet {

using RunGoal = std::function<bool(const RunView&)>;

inline RunGoal at_offer(Occasion occasion) {
    return [=](const RunView& view) { return view.phase == Phase::Offer && view.offer.occasion == occasion; };
}
inline RunGoal in_phase(Phase phase) {
    return [=](const RunView& view) { return view.phase == phase; };
}
inline RunGoal at_safe(int chamber, VaultStatus status) {
    return [=](const RunView& view) {
        return view.phase == Phase::Vault && view.vault.chamber == chamber &&
               view.vault.safe.status == status;
    };
}

// The move may be illegal.
inline Move whimsical_move(const RunView& view, Rng& rng) {
    if (view.phase == Phase::Map) return {Move::Kind::Go, rng.below(Act::most_lanes)};
    if (view.phase == Phase::Fight) {
        if (view.fight.foe.damage > 0) return {Move::Kind::SetDamage, 0};
        return view.fight.foe.health > 1 ? Move{Move::Kind::SetHealth, 1}
                                         : Move{Move::Kind::Throw, rng.below(3)};
    }
    if (view.phase == Phase::Vault && !view.vault.safe.over())
        return {Move::Kind::Guess,
                rng.below(2) == 0 ? view.vault.safe.open.midpoint() : rng.within(view.vault.safe.open)};
    if (rng.below(8) == 0) return {Move::Kind::Skip};
    return view.phase == Phase::Vault ? Move{Move::Kind::Deeper}
                                      : Move{Move::Kind::Pick, rng.below(Offer::shop_size)};
}

inline Recording walk_to(const Content& content, const RunGoal& goal) {
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        Recording walk{seed};
        Run run(content, {.seed = seed});
        Rng rng(seed, Stream::Map);
        while (!run.view().over() && !goal(run.view()))
            if (const Move move = whimsical_move(run.view(), rng); run.play(move)) walk.moves.push_back(move);
        if (goal(run.view())) return walk;
    }
    throw std::runtime_error("no run gets there");
}

// Gives up any run of the session, and starts one that stands at the goal.
template <class Session>
void start_run_at(Session& session, const RunGoal& goal) {
    auto& live = session.gauntlet();
    if (live.in_progress()) live.play({Move::Kind::GiveUp});
    session.settle();
    const Recording walk = walk_to(live.content(), goal);
    live.start_seeded(0, walk.seed);
    for (const Move& move : walk.moves) live.play(move);
    session.settle();
}

}  // namespace sg::gauntlet
