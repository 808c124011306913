// Chooses a font for each letter by what it covers.
#pragma once

#include <hb.h>

#include <string>
#include <string_view>
#include <vector>

#include "engine/canvas.hpp"
#include "platform/fonts/font_files.hpp"
#include "platform/sdl.hpp"

namespace sg {

struct Font {
    FontFile file;
    float scale = 1;  // makes its letters look as large as those of the game's Latin font
    mutable Owned<hb_font_t, hb_font_destroy> opened;

    // Characters that are never drawn, such as joiners, need no glyph.
    bool covers(std::u32string_view cluster) const;
    // Opens the file on first use. Positions are in the font's own units.
    hb_font_t* shaper() const;
};

class FontSet {
public:
    // Chinese characters fill their whole square, so they are scaled down to match Latin letters.
    static constexpr float chinese_scale = 0.86F;

    FontSet() : FontSet(find_game_fonts()) {}
    explicit FontSet(GameFonts files);

    // Selects Traditional or Simplified Chinese glyphs. Many characters are drawn differently in the two.
    void use_traditional_forms(bool traditional) { traditional_ = traditional; }
    const Font& latin(Weight weight) const { return weight == Weight::Text ? text_ : display_; }
    const Font& chinese() const { return traditional_ ? traditional_chinese_ : simplified_chinese_; }

    // Returns the font for one grapheme cluster, or null if no installed font covers it.
    const Font* font_for(std::u32string_view cluster, Weight weight, bool in_chinese_line);

private:
    static const Font* first_covering(std::vector<Font>& fonts, FallbackFor letters,
                                      std::u32string_view cluster);

    Font text_;
    Font display_;
    Font simplified_chinese_;
    Font traditional_chinese_;
    bool traditional_ = false;
    // The installed fonts, best first. Each list is filled on first use.
    std::vector<Font> for_emoji_;
    std::vector<Font> for_other_scripts_;
};

hb_script_t script_of(char32_t letter);

}  // namespace sg
