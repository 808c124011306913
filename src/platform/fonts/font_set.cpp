#include "platform/fonts/font_set.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace sg {
namespace {

constexpr float fallback_scale = 0.88F;
constexpr float emoji_scale = 0.76F;

Font font_from(FontFile file, float scale = 1) {
    const bool in_colour = file.in_colour;
    return {std::move(file), in_colour ? emoji_scale : scale};
}

bool is_emoji(std::u32string_view cluster) {
    constexpr char32_t emoji_selector = 0xFE0F;
    const auto first = static_cast<utf8proc_int32_t>(cluster.front());
    const bool wide_symbol =
        utf8proc_category(first) == UTF8PROC_CATEGORY_SO && utf8proc_charwidth(first) == 2;
    return (wide_symbol && first < 0x2E80) || (first >= 0x1F000 && first < 0x1FB00) ||
           cluster.find(emoji_selector) != std::u32string_view::npos;
}

// The Chinese font also has some Greek and Cyrillic, but too little to spell every name in one style.
bool suits_chinese_font(char32_t letter) {
    constexpr std::array scripts{HB_SCRIPT_HAN,    HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA,
                                 HB_SCRIPT_HANGUL, HB_SCRIPT_BOPOMOFO, HB_SCRIPT_COMMON};
    return std::ranges::find(scripts, script_of(letter)) != scripts.end();
}

}  // namespace

hb_script_t script_of(char32_t letter) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), letter);
}

bool Font::covers(std::u32string_view cluster) const {
    return std::ranges::all_of(cluster, [this](char32_t letter) {
        hb_codepoint_t glyph = 0;
        return (file.has_letter ? file.has_letter(letter)
                                : hb_font_get_nominal_glyph(shaper(), letter, &glyph) != 0) ||
               utf8proc_get_property(static_cast<utf8proc_int32_t>(letter))->ignorable;
    });
}

hb_font_t* Font::shaper() const {
    if (!opened) {
        const Owned<hb_blob_t, hb_blob_destroy> bytes(hb_blob_create_from_file(file.path.c_str()));
        const Owned<hb_face_t, hb_face_destroy> face(hb_face_create(bytes.get(), file.index));
        opened.reset(hb_font_create(face.get()));
    }
    return opened.get();
}

FontSet::FontSet(GameFonts files)
    : text_(font_from(std::move(files.text))),
      display_(font_from(std::move(files.display))),
      simplified_chinese_(font_from(std::move(files.simplified_chinese), chinese_scale)),
      traditional_chinese_(font_from(std::move(files.traditional_chinese), chinese_scale)) {}

const Font* FontSet::font_for(std::u32string_view cluster, Weight weight, bool in_chinese_line) {
    const char32_t first = cluster.front();
    if (is_emoji(cluster))
        if (const Font* font = first_covering(for_emoji_, FallbackFor::Emoji, cluster)) return font;
    // Chinese shares its quotation marks, dashes and ellipsis with English, but draws them full-width.
    const bool shared_mark = first >= 0x2010 && first <= 0x2027;
    if (in_chinese_line && shared_mark && chinese().covers(cluster)) return &chinese();
    if (latin(weight).covers(cluster)) return &latin(weight);
    if (suits_chinese_font(first) && chinese().covers(cluster)) return &chinese();
    return first_covering(for_other_scripts_, FallbackFor::OtherScripts, cluster);
}

const Font* FontSet::first_covering(std::vector<Font>& fonts, FallbackFor letters,
                                    std::u32string_view cluster) {
    if (fonts.empty())
        for (FontFile& file : find_fallback_fonts(letters))
            fonts.push_back(font_from(std::move(file), fallback_scale));
    const auto found = std::ranges::find_if(fonts, [&](const Font& font) { return font.covers(cluster); });
    return found == fonts.end() ? nullptr : &*found;
}

}  // namespace sg
