// The evidence for an evening's award, in a sentence and in a picture.
#pragma once

#include "core/party/honours.hpp"
#include "scenes/screen.hpp"

namespace sg {

// `guests` supplies the names and looks of the rivals.
std::string honour_words(const Catalogue& text, const Honour& honour, std::span<const Guest> guests);
void draw_honour_evidence(Canvas& canvas, const Catalogue& text, const Honour& honour,
                          std::span<const Guest> guests, Rect area);
// Draws a column of crowns for each of the leaders.
void draw_final_tally(Canvas& canvas, std::span<const Standing> tally, Rect area);

}  // namespace sg
