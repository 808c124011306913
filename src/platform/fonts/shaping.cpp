#include "platform/fonts/shaping.hpp"

#include <fribidi.h>
#include <utf8proc.h>

#include <algorithm>

namespace sg {
namespace {

// A stretch of text with one font, script and direction.
struct TextRun {
    int start = 0;
    int length = 0;
    const Font* font = nullptr;
    hb_script_t script = HB_SCRIPT_COMMON;
    FriBidiLevel level = 0;  // odd from right to left
};

// A byte that is not UTF-8 becomes the replacement character.
std::u32string decoded(std::string_view line) {
    std::u32string letters;
    while (!line.empty()) {
        utf8proc_int32_t letter = 0;
        const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(line.data()),
                                            std::ssize(line), &letter);
        letters += bytes > 0 ? static_cast<char32_t>(letter) : U'\uFFFD';
        line.remove_prefix(std::max<utf8proc_ssize_t>(bytes, 1));
    }
    return letters;
}

std::vector<FriBidiLevel> bidi_levels(std::u32string_view letters) {
    const std::vector<FriBidiChar> text(letters.begin(), letters.end());
    const auto length = static_cast<FriBidiStrIndex>(text.size());
    std::vector<FriBidiCharType> types(text.size());
    std::vector<FriBidiBracketType> brackets(text.size());
    std::vector<FriBidiLevel> levels(text.size());
    fribidi_get_bidi_types(text.data(), length, types.data());
    fribidi_get_bracket_types(text.data(), length, types.data(), brackets.data());
    // The game's own sentences run from left to right, even when they start with an Arabic name.
    FriBidiParType base = std::ranges::count(types, FRIBIDI_TYPE_LTR) > 0 ? FRIBIDI_PAR_LTR : FRIBIDI_PAR_ON;
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &base, levels.data()) == 0)
        throw std::bad_alloc();
    return levels;
}

int cluster_length(std::u32string_view letters) {
    utf8proc_int32_t state = 0;
    int length = 1;
    while (length < std::ssize(letters) &&
           !utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(letters[length - 1]),
                                             static_cast<utf8proc_int32_t>(letters[length]), &state))
        ++length;
    return length;
}

std::vector<TextRun> split_into_runs(FontSet& fonts, std::u32string_view letters, Weight weight,
                                     std::u32string& missing) {
    const std::vector<FriBidiLevel> levels = bidi_levels(letters);
    const bool chinese =
        std::ranges::any_of(letters, [](char32_t letter) { return script_of(letter) == HB_SCRIPT_HAN; });
    std::vector<TextRun> runs;
    for (int start = 0; start < std::ssize(letters);) {
        const int length = cluster_length(letters.substr(start));
        const std::u32string_view cluster = letters.substr(start, length);
        const Font* font = fonts.font_for(cluster, weight, chinese);
        if (font == nullptr) {
            missing += cluster.front();
            font = &fonts.chinese();  // its box is the clearest
        }
        const hb_script_t script = script_of(cluster.front());
        TextRun* last = runs.empty() ? nullptr : &runs.back();
        // Spaces, digits and punctuation belong to whatever script is beside them.
        if (last != nullptr && last->font == font && last->level == levels[start] &&
            (script == last->script || script == HB_SCRIPT_COMMON || last->script == HB_SCRIPT_COMMON)) {
            last->length += length;
            if (script != HB_SCRIPT_COMMON) last->script = script;
        } else {
            runs.push_back({start, length, font, script, levels[start]});
        }
        start += length;
    }
    return runs;
}

// Rule L2 of Unicode's bidirectional algorithm: from the deepest level up, reverse each stretch that is at
// least that deep.
void order_from_left(std::vector<TextRun>& runs) {
    for (int level = std::ranges::max(runs, {}, &TextRun::level).level; level > 0; --level) {
        const auto deep = [level](const TextRun& run) { return run.level >= level; };
        for (auto end = runs.begin(); end != runs.end();) {
            const auto begin = std::find_if(end, runs.end(), deep);
            end = std::find_if_not(begin, runs.end(), deep);
            std::reverse(begin, end);
        }
    }
}

void append_run(ShapedLine& line, const std::vector<hb_codepoint_t>& text, const TextRun& run) {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_codepoints(buffer.get(), text.data(), static_cast<int>(text.size()), run.start, run.length);
    hb_buffer_set_direction(buffer.get(), run.level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), run.script);
    hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_font_t* font = run.font->shaper();
    hb_shape(font, buffer.get(), nullptr, 0);

    const float unit = run.font->scale / real(hb_face_get_upem(hb_font_get_face(font)));
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    for (unsigned index = 0; index < count; ++index) {
        const Vec2 offset = Vec2{real(places[index].x_offset), -real(places[index].y_offset)} * unit;
        line.glyphs.push_back(
            {run.font, glyphs[index].codepoint, Vec2{line.width, 0} + offset, glyphs[index].cluster});
        line.width += real(places[index].x_advance) * unit;
    }
}

}  // namespace

ShapedLine shape(FontSet& fonts, std::string_view line, Weight weight) {
    ShapedLine shaped;
    if (line.empty()) return shaped;
    const std::u32string letters = decoded(line);
    std::vector<TextRun> runs = split_into_runs(fonts, letters, weight, shaped.missing);
    order_from_left(runs);
    const std::vector<hb_codepoint_t> text(letters.begin(), letters.end());
    for (const TextRun& run : runs) append_run(shaped, text, run);
    return shaped;
}

}  // namespace sg
