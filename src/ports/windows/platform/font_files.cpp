#include "platform/fonts/font_files.hpp"

#include <array>

#include "ports/windows/win32/known_folder.hpp"
#include "ports/windows/win32/program_folder.hpp"

namespace sg {
namespace {

constexpr const char* emoji_font = "seguiemj.ttf";
// The fonts that Windows 10 and 11 use for their own menus, which between them cover the living scripts.
constexpr std::array menu_fonts{"segoeuib.ttf", "NirmalaB.ttf", "Nirmala.ttc",  "LeelaUIb.ttf",
                                "ebrimabd.ttf", "gadugib.ttf",  "mmrtextb.ttf", "himalaya.ttf",
                                "monbaiti.ttf", "mvboli.ttf",   "msyi.ttf",     "seguisym.ttf",
                                "seguihis.ttf", "simsunb.ttf"};

FontFile shipped_font(const char* name, int index = 0) {
    const std::filesystem::path file = win32::program_folder() / "fonts" / name;
    if (!std::filesystem::exists(file))
        throw std::runtime_error(file.string() +
                                 " is missing; unpack the whole zip before you start the game");
    return {file.string(), index};
}

}  // namespace

GameFonts find_game_fonts() {
    return {shipped_font("LeagueSpartan-SemiBold.otf"), shipped_font("LeagueSpartan-ExtraBold.otf"),
            shipped_font("NotoSansCJK-Bold.ttc", 2), shipped_font("NotoSansCJK-Bold.ttc", 3)};
}

std::vector<FontFile> find_fallback_fonts(FallbackFor letters) {
    const std::filesystem::path folder = win32::known_folder(FOLDERID_Fonts);
    std::vector<FontFile> files;
    const auto add = [&](const char* name, bool in_colour) {
        if (std::filesystem::exists(folder / name)) files.push_back({(folder / name).string(), 0, in_colour});
    };
    if (letters == FallbackFor::Emoji) add(emoji_font, true);
    for (const char* name : menu_fonts) add(name, false);
    return files;
}

}  // namespace sg
