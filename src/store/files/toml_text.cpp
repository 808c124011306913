#include "store/files/toml_text.hpp"

#include "store/files/typed_name.hpp"

namespace sg {
namespace {

char32_t ascii_form(char32_t letter) {
    constexpr std::u32string_view typed = U"＝，、［］【】｛｝＃．“”＂‘’";
    constexpr std::u32string_view ascii = U"=,,[][]{}#.\"\"\"''";
    static_assert(typed.size() == ascii.size());
    if (letter >= 'A' && letter <= 'Z') return letter - 'A' + 'a';
    const std::size_t at = typed.find(letter);
    return at == std::u32string_view::npos ? letter : ascii[at];
}

}  // namespace

std::string with_ascii_punctuation(std::string_view line) {
    std::u32string out;
    char32_t opener = 0;  // the quote that opened the current string, as typed
    bool escaped = false;
    for (char32_t letter : code_points(line)) {
        if (letter == U'\u00A0' || letter == U'\u3000') letter = ' ';
        const char32_t ascii = ascii_form(letter);
        const char32_t quote = ascii_form(opener);
        if (opener == 0) {
            if (ascii == '#') break;
            if (ascii == '"' || ascii == '\'') opener = letter;
            letter = ascii;
        } else if (!escaped && (opener == quote ? letter : ascii) == quote) {
            // A curly quote closes only a string that a curly quote opened.
            opener = 0;
            letter = quote;
        }
        escaped = !escaped && quote == '"' && letter == '\\';
        out += letter;
    }
    return to_utf8(out);
}

}  // namespace sg
