#include "text/letters.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace sg {
namespace {

constexpr std::string_view closing_marks = "，。、；：！？）》」』】〉〕］｝．～—·…”’％,.;:!?)]%";
constexpr std::string_view opening_marks = "（《「『【〈〔［｛“‘([";

struct Decoded {
    utf8proc_int32_t code_point = 0;  // negative for a byte that is not UTF-8
    std::size_t bytes = 1;
};

Decoded first_letter(std::string_view text) {
    Decoded letter;
    const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                        std::ssize(text), &letter.code_point);
    if (bytes > 0) letter.bytes = bytes;
    return letter;
}

bool is_among(std::string_view marks, std::string_view letter) {
    return marks.find(letter) != std::string_view::npos;
}

// True for Chinese characters and punctuation, which start at U+3000.
bool is_ideograph(std::string_view letter) {
    return first_letter(letter).code_point >= 0x3000;
}

bool may_break_between(std::string_view before, std::string_view after) {
    if (after == " " || is_among(closing_marks, after) || is_among(opening_marks, before)) return false;
    return before == " " || before == "/" || is_ideograph(before) || is_ideograph(after);
}

// True for a number and the Chinese word after it, as in "4 次". They must stay on one line.
bool is_counted_by(std::string_view piece, std::string_view letter) {
    const std::size_t last = piece.find_last_not_of(' ');
    return last != std::string_view::npos && piece[last] >= '0' && piece[last] <= '9' &&
           is_ideograph(letter) && !is_among(opening_marks, letter);
}

// Splits at every place where a line may break. Each piece keeps its trailing space.
std::vector<std::string> unbreakable_pieces(std::string_view text) {
    std::vector<std::string> pieces;
    std::string_view before;
    for (const std::string_view letter : letters_of(text)) {
        if (before.empty() || (may_break_between(before, letter) && !is_counted_by(pieces.back(), letter)))
            pieces.emplace_back();
        pieces.back() += letter;
        before = letter;
    }
    return pieces;
}

std::string without_trailing_space(std::string text) {
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

}  // namespace

std::vector<std::string_view> letters_of(std::string_view text) {
    std::vector<std::string_view> letters;
    utf8proc_int32_t before = -1;
    utf8proc_int32_t state = 0;
    while (!text.empty()) {
        const auto [code_point, bytes] = first_letter(text);
        if (before < 0 || code_point < 0 || utf8proc_grapheme_break_stateful(before, code_point, &state)) {
            letters.push_back(text.substr(0, bytes));
            state = 0;
        } else {
            letters.back() = {letters.back().data(), letters.back().size() + bytes};
        }
        before = code_point;
        text.remove_prefix(bytes);
    }
    return letters;
}

std::u32string code_points_of(std::string_view text) {
    std::u32string code_points;
    while (!text.empty()) {
        const auto [code_point, bytes] = first_letter(text);
        code_points += code_point < 0 ? U'\uFFFD' : static_cast<char32_t>(code_point);
        text.remove_prefix(bytes);
    }
    return code_points;
}

std::size_t columns_of(std::string_view text) {
    std::size_t columns = 0;
    for (const std::string_view letter : letters_of(text)) {
        const std::u32string code_points = code_points_of(letter);
        const std::size_t width = utf8proc_charwidth(static_cast<utf8proc_int32_t>(code_points.front()));
        columns += std::max({code_points.size(), width, (letter.size() + 2) / 3});
    }
    return columns;
}

std::string to_half_width(std::string_view text) {
    std::string plain;
    for (const std::string_view letter : letters_of(text)) {
        if (const char32_t code = first_letter(letter).code_point; code >= U'！' && code <= U'～') {
            plain += static_cast<char>(code - U'！' + '!');
        } else {
            plain += letter == "\u3000" ? " " : letter;
        }
    }
    return plain;
}

std::string as_one_line(std::string_view text) {
    std::string line;
    for (const std::string_view letter : letters_of(text)) {
        const utf8proc_int32_t code = first_letter(letter).code_point;
        const utf8proc_category_t kind = utf8proc_category(code);
        const bool blank =
            kind == UTF8PROC_CATEGORY_CC || (kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_ZP);
        if (kind == UTF8PROC_CATEGORY_CF || (blank && (line.empty() || line.ends_with(' ')))) continue;
        if (blank)
            line += ' ';
        else
            line += code < 0 ? "\uFFFD" : letter;
    }
    return without_trailing_space(line);
}

std::vector<std::string> wrap(std::string_view text, float width, const TextWidth& width_of) {
    std::vector<std::string> lines;
    std::string line;
    for (const std::string& piece : unbreakable_pieces(text)) {
        if (!line.empty() && width_of(without_trailing_space(line + piece)) > width) {
            lines.push_back(without_trailing_space(line));
            line.clear();
        }
        line += piece;
    }
    if (!line.empty()) lines.push_back(without_trailing_space(line));
    return lines;
}

std::vector<std::string> wrap_evenly(std::string_view text, float width, float slack,
                                     const TextWidth& width_of) {
    std::vector<std::string> lines = wrap(text, width, width_of);
    if (lines.size() < 2) return lines;
    const float even = std::min(width, width_of(text) / static_cast<float>(lines.size()) + slack);
    std::vector<std::string> balanced = wrap(text, even, width_of);
    return balanced.size() == lines.size() ? balanced : lines;
}

std::string cut_short(std::string_view text, float width, const TextWidth& width_of) {
    std::string line(text);
    for (std::vector<std::string_view> letters = letters_of(text); !letters.empty() && width_of(line) > width;
         letters.pop_back())
        line = std::string(text.begin(), letters.back().begin()) + "…";
    return line;
}

}  // namespace sg
