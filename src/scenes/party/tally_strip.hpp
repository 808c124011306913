// The evening's tally in one line, for the screens between games.
#pragma once

#include "core/party/evening.hpp"
#include "scenes/screen.hpp"

namespace sg {

// Draws the leaders' faces and crowns after the word "Tonight", with their names if there is room.
void draw_tally_strip(Canvas& canvas, const Catalogue& text, std::span<const Standing> tally, Rect area);

}  // namespace sg
