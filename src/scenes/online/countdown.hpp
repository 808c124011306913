// Whom a room is waiting for, and for how much longer.
#pragma once

#include "scenes/screen.hpp"
#include "session/online/live_online.hpp"

namespace sg {

// Centred at height `y`. Draws nothing if the room is not waiting.
void draw_countdown(Canvas& canvas, const Catalogue& text, const OnlineView& view, float y);

}  // namespace sg
