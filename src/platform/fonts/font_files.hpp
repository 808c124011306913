// Where the fonts are. Each port implements it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace sg {

struct FontFile {
    std::string path;
    int index = 0;  // face index within a font collection file
    bool in_colour = false;
    // Set if the system has an index of the font's letters. If not, the file is opened to find out.
    std::function<bool(char32_t)> has_letter;
};

struct GameFonts {
    FontFile text;                 // League Spartan SemiBold
    FontFile display;              // League Spartan ExtraBold
    FontFile simplified_chinese;   // Noto Sans CJK SC Bold
    FontFile traditional_chinese;  // Noto Sans CJK TC Bold
};

// Throws std::runtime_error if there is no font to draw with.
GameFonts find_game_fonts();

// Letters that the game's own fonts lack, and that players may type in a name.
enum class FallbackFor : std::uint8_t { Emoji, OtherScripts };

// Returns the system's TrueType and OpenType fonts, best first.
std::vector<FontFile> find_fallback_fonts(FallbackFor letters);

}  // namespace sg
