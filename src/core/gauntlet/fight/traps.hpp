// The traps of an exposed enemy. It shows three moments at which it may feint, and secretly plans on one. So
// a known habit still leaves the player something to work out, to steer round, and to bet on.
#pragma once

#include "core/gauntlet/fight/fight.hpp"
#include "core/rng.hpp"

namespace sg::gauntlet {

// Deals one card of each row. A trap is likelier for each of this fight's wins that it would have stopped.
Traps deal_traps(const Content& content, const Fight& fight, Rng& rng);
// Works out which cards are live in this round, and what the feint would be.
void aim_traps(const Content& content, const Hero& hero, Fight& fight);
// Ends the round for the traps: unless they are spent, the live ones are struck off.
void pass_traps(Fight& fight, bool spent);
// True if a round without a feint would leave only one card. A known trap is no threat, so that disarms it.
bool passing_disarms(const Fight& fight);

// The chance that a trap springs in this round is `live` in `of`.
struct FeintOdds {
    int live = 0;
    int of = 1;

    bool in_doubt() const { return live > 0 && live < of; }
    bool operator==(const FeintOdds&) const = default;
};

FeintOdds feint_odds(const Fight& fight);
// True if the enemy can make this throw only by springing a trap.
bool springs_trap(const Fight& fight, Throw theirs);

}  // namespace sg::gauntlet
