// Picks a move in a fight, by playing out the rounds on the track under the real rules.
#pragma once

#include "core/gauntlet/move.hpp"
#include "lab/gauntlet/play_style.hpp"
#include "lab/gauntlet/reading.hpp"

namespace sg::lab {

// A round in which the player knows the enemy's throw, and could beat it.
struct SureRound {
    gauntlet::Stake stake = gauntlet::Stake::Plain;
    bool declined = false;
    bool close = false;  // the second-best throw is worse by less than a tenth of the enemy's plain blow
};

struct Plan {
    // A call or a gadget. The player makes this move, and then plans again.
    std::optional<gauntlet::Move> first;
    std::optional<int> armed;
    Throw thrown = Throw::Rock;
    std::optional<SureRound> sure;
};

// `kind` is Planner, Reader or Routine. They differ only in the throws that they allow themselves.
Plan plan_round(const gauntlet::Content& content, const gauntlet::Hero& hero, const gauntlet::Fight& fight,
                PlayStyle::Kind kind);

}  // namespace sg::lab
