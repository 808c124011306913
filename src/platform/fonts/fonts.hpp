// Measures and renders a line of text, in any script that an installed font covers.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "platform/fonts/glyph_cache.hpp"
#include "platform/fonts/shaping.hpp"

namespace sg {

class Fonts {
public:
    void use_traditional_forms(bool traditional);
    const FontFile& text_file() const { return fonts_.latin(Weight::Text).file; }
    const FontFile& chinese_file() const { return fonts_.chinese().file; }

    int width(std::string_view line, Weight weight, int pixels);
    // Returns a mask of all but the colour emoji. Its frame is as wide as the line and has no height: it
    // runs through the middle of the capital letters, whatever stands above or below them.
    Picture render(std::string_view line, Weight weight, int pixels);
    bool has_emoji(std::string_view line, Weight weight);
    // Returns the colour emoji alone, with the same frame, corner and size.
    Picture render_emoji(std::string_view line, Weight weight, int pixels);
    // Returns both together: the letters in white, and the emoji in their colours.
    Picture render_in_white(std::string_view line, Weight weight, int pixels);

    // True if the game's own fonts have the letter, so that it shows on every system.
    bool has_glyph(char32_t letter) const;
    // Returns the characters that were rendered as boxes since the last call: only the first of each script.
    std::u32string take_missing() { return std::exchange(missing_, {}); }
    int glyphs_rasterised() const { return glyphs_.rasterised(); }

private:
    const ShapedLine& shaped(std::string_view line, Weight weight);
    Picture render_glyphs(const ShapedLine& line, int pixels, bool in_colour);

    FontSet fonts_;
    GlyphCache glyphs_;
    std::map<Weight, std::map<std::string, ShapedLine, std::less<>>> lines_;
    std::set<hb_script_t> missing_scripts_;
    std::u32string missing_;
};

}  // namespace sg
