#include "platform/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <utf8proc.h>

#include <algorithm>

#include "platform/pixels.hpp"

namespace sg {
namespace {

constexpr float capital_height = 0.66F;
// Height of a character's centre above the baseline, as a fraction of the size.
constexpr float chinese_middle = 0.37F;
constexpr std::size_t max_cached_widths = 4096;

// Returns the closest installed font, so the game still runs if the wanted font is missing.
FontFile find_font(FcConfig* config, const char* description) {
    using Pattern = Owned<FcPattern, FcPatternDestroy>;
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(description)));
    FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Pattern found(FcFontMatch(config, wanted.get(), &result));
    FcChar8* path = nullptr;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &path) != FcResultMatch)
        throw std::runtime_error("no font is installed; install League Spartan and Noto Sans CJK");
    FontFile file{reinterpret_cast<const char*>(path)};
    FcPatternGetInteger(found.get(), FC_INDEX, 0, &file.index);
    return file;
}

int run_width(TTF_Font* font, const std::string& text) {
    int width = 0;
    TTF_SizeUTF8(font, text.c_str(), &width, nullptr);
    return width;
}

}  // namespace

Fonts::Fonts() {
    const Owned<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
    text_.file = find_font(config.get(), "League Spartan:weight=180");
    display_.file = find_font(config.get(), "League Spartan:weight=205");
    simplified_file_ = find_font(config.get(), "Noto Sans CJK SC:bold:lang=zh-cn");
    traditional_file_ = find_font(config.get(), "Noto Sans CJK TC:bold:lang=zh-tw");
    use_traditional_forms(false);
    if (TTF_Init() != 0) fail_sdl("start the font library");
}

Fonts::~Fonts() {
    for (Face* face : {&text_, &display_, &chinese_}) face->font.reset();
    TTF_Quit();
}

void Fonts::use_traditional_forms(bool traditional) {
    chinese_ = {traditional ? traditional_file_ : simplified_file_};
    widths_.clear();
}

int Fonts::width(std::string_view line, Weight weight, int pixels) {
    if (widths_.size() > max_cached_widths) widths_.clear();
    const auto [entry, is_new] = widths_.try_emplace({std::string(line), weight, pixels}, 0);
    if (is_new)
        for (const Run& run : runs(line, weight, pixels)) entry->second += run_width(run.font, run.text);
    return entry->second;
}

Surface Fonts::render(std::string_view line, Weight weight, int pixels) {
    const int middle = rounded(real(pixels) * 0.62F);
    Surface surface = blank_surface(width(line, weight, pixels), 2 * middle);
    int x = 0;
    for (const Run& run : runs(line, weight, pixels)) {
        const Surface letters(TTF_RenderUTF8_Blended(run.font, run.text.c_str(), {255, 255, 255, 255}));
        if (!letters) continue;  // this piece of text has zero width
        const float drop =
            run.font == chinese_.font.get() ? chinese_middle * chinese_scale : capital_height / 2;
        SDL_Rect place{x, middle + rounded(drop * real(pixels)) - TTF_FontAscent(run.font), 0, 0};
        SDL_SetSurfaceBlendMode(letters.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(letters.get(), nullptr, surface.get(), &place);
        x += letters->w;
    }
    return surface;
}

bool Fonts::has_glyph(char32_t letter) {
    const auto provides = [&](Face& face) { return TTF_GlyphIsProvided32(face.at_size(20), letter) != 0; };
    return letter < first_beyond_latin ? provides(text_) && provides(display_) : provides(chinese_);
}

TTF_Font* Fonts::Face::at_size(int size) {
    if (!font) {
        font.reset(checked(TTF_OpenFontIndex(file.path.c_str(), size, file.index), "open " + file.path));
        // Without hinting, a line keeps its proportions at every resolution.
        TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
    } else if (size != pixels) {
        TTF_SetFontSize(font.get(), size);
    }
    pixels = size;
    return font.get();
}

std::vector<Fonts::Run> Fonts::runs(std::string_view line, Weight weight, int pixels) {
    Face& latin = weight == Weight::Text ? text_ : display_;
    std::vector<Run> found;
    while (!line.empty()) {
        utf8proc_int32_t letter = 0;
        const auto size = std::max<utf8proc_ssize_t>(
            1, utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(line.data()), std::ssize(line),
                                &letter));
        TTF_Font* font = letter < first_beyond_latin
                             ? latin.at_size(pixels)
                             : chinese_.at_size(rounded(real(pixels) * chinese_scale));
        if (found.empty() || found.back().font != font) found.push_back({font, {}});
        found.back().text += line.substr(0, size);
        line.remove_prefix(size);
    }
    return found;
}

}  // namespace sg
