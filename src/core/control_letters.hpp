// Finds the characters that names may not contain: invisible ones, and those that reorder or break a line.
#pragma once

#include <string_view>

namespace sg {

constexpr bool is_control_letter(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    return letter < 0x20 || within(0x7F, 0x9F) || letter == 0xAD || letter == 0x61C ||
           within(0x200B, 0x200F) || within(0x2028, 0x202E) || within(0x2060, 0x206F) || letter == 0xFEFF ||
           within(0xFFF9, 0xFFFF);
}

// As above, but allows a joiner after a visible letter beyond ASCII. Emoji, Persian and the Indic scripts
// are spelled with them.
constexpr bool has_control_letter(std::u32string_view letters) {
    char32_t before = 0;
    for (const char32_t letter : letters) {
        const bool joins =
            (letter == 0x200C || letter == 0x200D) && before > 0xA0 && !is_control_letter(before);
        if (is_control_letter(letter) && !joins) return true;
        before = letter;
    }
    return false;
}

}  // namespace sg
