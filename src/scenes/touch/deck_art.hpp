// Draws the touch screen's keys and trim, on a canvas whose unit is the deck's.
#pragma once

#include "scenes/touch/touch_layout.hpp"

namespace sg {

// Draws the body under the keys, and the edges of the lens.
void draw_deck_body(Canvas& canvas, const TouchLayout& layout);
// `throws` is the rule set of a throw's key.
void draw_deck_key(Canvas& canvas, const Catalogue& text, const SharedRules& throws, const DeckKey& key,
                   bool pressed);
// Marks the corners of the area of the small stage that the lens shows.
void draw_lens_marks(Canvas& canvas, Rect area);
// Draws a sentence along the foot of the lens.
void draw_lens_words(Canvas& canvas, Rect lens, const std::string& words);

inline constexpr float lens_words_height = 92;

}  // namespace sg
