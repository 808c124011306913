#include "platform/fonts/font_files.hpp"

#include <fontconfig/fontconfig.h>

#include <span>

#include "platform/sdl.hpp"

namespace sg {
namespace {

using FontConfig = Owned<FcConfig, FcConfigDestroy>;
using FontPattern = Owned<FcPattern, FcPatternDestroy>;

FcConfig* font_config() {
    static const FontConfig config(FcInitLoadConfigAndFonts());
    return config.get();
}

FontPattern pattern_for(const char* description) {
    FontPattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(description)));
    FcConfigSubstitute(font_config(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    return wanted;
}

FontFile file_of(FcPattern* found) {
    FcChar8* path = nullptr;
    FcCharSet* letters = nullptr;
    if (found == nullptr || FcPatternGetString(found, FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(found, FC_CHARSET, 0, &letters) != FcResultMatch)
        throw std::runtime_error("no font is installed; install League Spartan and Noto Sans CJK");
    FcBool in_colour = FcFalse;
    FcPatternGetBool(found, FC_COLOR, 0, &in_colour);
    FontFile file{.path = reinterpret_cast<const char*>(path), .in_colour = in_colour == FcTrue};
    FcPatternGetInteger(found, FC_INDEX, 0, &file.index);
    file.has_letter = [index = std::shared_ptr<FcCharSet>(FcCharSetCopy(letters), FcCharSetDestroy)](
                          char32_t letter) { return FcCharSetHasChar(index.get(), letter) == FcTrue; };
    return file;
}

// Returns the closest installed font, so the game still runs if the wanted font is missing.
FontFile closest_font(const char* description) {
    FcResult result{};
    const FontPattern found(FcFontMatch(font_config(), pattern_for(description).get(), &result));
    return file_of(found.get());
}

// HarfBuzz cannot read the old bitmap and Type 1 formats, which many systems still list.
bool is_opentype(FcPattern* font) {
    FcChar8* name = nullptr;
    if (FcPatternGetString(font, FC_FONTFORMAT, 0, &name) != FcResultMatch) return false;
    const std::string_view format = reinterpret_cast<const char*>(name);
    return format == "TrueType" || format == "CFF";
}

}  // namespace

GameFonts find_game_fonts() {
    return {closest_font("League Spartan:weight=180"), closest_font("League Spartan:weight=205"),
            closest_font("Noto Sans CJK SC:bold:lang=zh-cn"),
            closest_font("Noto Sans CJK TC:bold:lang=zh-tw")};
}

std::vector<FontFile> find_fallback_fonts(FallbackFor letters) {
    const FontPattern wanted =
        pattern_for(letters == FallbackFor::Emoji ? "emoji" : "Noto Sans,sans-serif:bold");
    FcResult result{};
    const Owned<FcFontSet, FcFontSetDestroy> sorted(
        FcFontSort(font_config(), wanted.get(), FcFalse, nullptr, &result));
    std::vector<FontFile> files;
    for (FcPattern* font : std::span(sorted->fonts, sorted->nfont))
        if (is_opentype(font)) files.push_back(file_of(font));
    return files;
}

}  // namespace sg
