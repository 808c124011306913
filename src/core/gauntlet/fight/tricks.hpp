// Each round deals a trick to each throw, and the player gets the trick of the throw that they make. So what
// a throw is worth changes every round, and neither a known habit nor an earlier plan settles the choice.
#pragma once

#include "core/gauntlet/fight/fight.hpp"
#include "core/rng.hpp"

namespace sg::gauntlet {

// Tries several deals, and keeps the one that leaves the two best throws closest in worth. Uses only what the
// player can see, so the deal never gives the enemy's throw away. Deals nothing unless three tricks apply.
void deal_tricks(const Content& content, const Hero& hero, Fight& fight, Rng& rng);

}  // namespace sg::gauntlet
