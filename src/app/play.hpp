// The main loop. Each port implements it.
#pragma once

#include "app/game.hpp"

namespace sg {

// On a desktop, returns when the player quits. In a browser it returns at once, and the page runs the frames.
void play(const Launch& launch);

}  // namespace sg
