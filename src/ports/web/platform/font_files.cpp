// A page cannot read the system's fonts. The first download has the letters of the game's own text, and the
// fonts for players' names are fetched a range at a time. ../fonts.cmake cuts them.
#include "platform/fonts/font_files.hpp"

#include <filesystem>
#include <fstream>

#include "platform/fonts/font_set.hpp"
#include "ports/web/page.hpp"

namespace sg {
namespace {

const std::string font_folder = "/share/fonts/";

// The font has no letters until it has arrived. Asking for one in its range starts the fetch.
FontFile font_fetched_later(const std::string& path, char32_t first, char32_t last) {
    const auto has_letter = [=, font = std::make_shared<Font>(Font{{path}})](char32_t letter) {
        if (letter < first || letter > last) return false;
        if (font->opened || std::filesystem::exists(path)) return font->covers({&letter, 1});
        page_host()["assets"].call<void>("fetch", path);
        return false;
    };
    return {.path = path, .has_letter = has_letter};
}

}  // namespace

GameFonts find_game_fonts() {
    return {{font_folder + "text.otf"},
            {font_folder + "display.otf"},
            {font_folder + "zh-Hans.otf"},
            {font_folder + "zh-Hant.otf"}};
}

// Emoji come as plain outlines, from one of the same fonts.
std::vector<FontFile> find_fallback_fonts(FallbackFor /*letters*/) {
    std::vector<FontFile> fonts;
    std::ifstream ranges(font_folder + "later.txt");
    for (std::string range; ranges >> range;)
        fonts.push_back(font_fetched_later(font_folder + range + ".otf", std::stoul(range, nullptr, 16),
                                           std::stoul(range.substr(range.find('-') + 1), nullptr, 16)));
    return fonts;
}

}  // namespace sg
