// Turns a line of text into positioned glyphs: FriBidi orders it, and HarfBuzz joins and kerns its letters.
#pragma once

#include <vector>

#include "platform/fonts/font_set.hpp"

namespace sg {

struct PlacedGlyph {
    const Font* font = nullptr;
    unsigned index = 0;      // within the font
    Vec2 at;                 // from the left end of the baseline
    std::size_t letter = 0;  // the position in the text of its first code point
};

// Lengths are in units of the text's size, so one result serves every size.
struct ShapedLine {
    std::vector<PlacedGlyph> glyphs;  // from left to right
    float width = 0;
    std::u32string missing;  // the characters that no installed font has; each is drawn as a box
};

ShapedLine shape(FontSet& fonts, std::string_view line, Weight weight);

}  // namespace sg
