// What a race's screen and its result both show.
#pragma once

#include "core/couch/race.hpp"
#include "core/versus/bout.hpp"
#include "scenes/screen.hpp"

namespace sg {

// Says how a finished race was decided. `bout` supplies the players.
std::string race_ending(const Catalogue& text, const Bout& bout, const Race& race);
// Draws as many of the latest guesses as fit, each in its player's colour and with its answer.
void draw_race_guesses(Canvas& canvas, const Bout& bout, const Race& race, Rect area);

}  // namespace sg
