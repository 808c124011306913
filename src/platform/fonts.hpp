// Finds the installed fonts and renders a line of text, using the Chinese font as a fallback.
#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/canvas.hpp"
#include "platform/sdl.hpp"

namespace sg {

struct FontFile {
    std::string path;
    int index = 0;  // face index within a font collection file
};

class Fonts {
public:
    // Letters from this code point on come from the Chinese font.
    static constexpr int first_beyond_latin = 0x180;
    // Chinese characters fill their whole square, so they are scaled down to match Latin letters.
    static constexpr float chinese_scale = 0.86F;

    Fonts();
    ~Fonts();

    // Selects Traditional or Simplified Chinese glyphs. Many characters are drawn differently in the two.
    void use_traditional_forms(bool traditional);
    const FontFile& text_file() const { return text_.file; }
    const FontFile& chinese_file() const { return chinese_.file; }

    int width(std::string_view line, Weight weight, int pixels);
    // Renders in white, with capital letters vertically centred in the surface.
    Surface render(std::string_view line, Weight weight, int pixels);
    bool has_glyph(char32_t letter);

private:
    struct Face {
        FontFile file;
        Owned<TTF_Font, TTF_CloseFont> font;  // opened on first use
        int pixels = 0;

        TTF_Font* at_size(int size);
    };
    struct Run {
        TTF_Font* font;
        std::string text;
    };

    std::vector<Run> runs(std::string_view line, Weight weight, int pixels);

    Face text_;
    Face display_;
    Face chinese_;
    FontFile simplified_file_;
    FontFile traditional_file_;
    std::map<std::tuple<std::string, Weight, int>, int> widths_;
};

}  // namespace sg
