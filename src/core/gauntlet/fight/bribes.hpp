// Bribes for giving up a round. An enemy that has been read offers one for a draw and one for a loss, so
// that the player still has a choice when a win is certain.
#pragma once

#include "core/gauntlet/fight/fight.hpp"

namespace sg::gauntlet {

// Writes this round's bribes to the fight: the first two in `order` that are unpaid and would do something.
// `order` holds indexes into Content::bribes.
void offer_bribes(const Content& content, const Hero& hero, Fight& fight, std::span<const int> order);
Effect effect_of(const Content& content, Bribe bribe);

}  // namespace sg::gauntlet
