// One card of an offer, with its skill's stats before and after.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

void draw_offer_card(Canvas& canvas, const RunContext& run, const Hero& hero, const Card& card, Rect area,
                     bool focused);

}  // namespace sg::gauntlet
