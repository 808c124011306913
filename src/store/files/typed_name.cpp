#include "store/files/typed_name.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "core/control_letters.hpp"

namespace sg {
namespace {

struct LetterRange {
    char32_t first;
    char32_t last;

    bool contains(char32_t letter) const { return letter >= first && letter <= last; }
};

// Latin, Greek and Cyrillic capitals; adding 32 gives the lower case. We list them ourselves, so that a new
// Unicode version cannot change the ids that saved records use.
constexpr std::array<LetterRange, 5> capital_letters{
    {{'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3A9}, {0x410, 0x42F}}};
constexpr LetterRange full_width_letters{0xFF01, 0xFF5E};
constexpr std::array<LetterRange, 7> separators{{{0, '0' - 1},
                                                 {'9' + 1, 'a' - 1},
                                                 {'z' + 1, 0xBF},
                                                 {0x2000, 0x206F},
                                                 {0x3000, 0x3002},
                                                 {0x1680, 0x1680},
                                                 {0x30FB, 0x30FB}}};

bool among(const auto& ranges, char32_t letter) {
    return std::ranges::any_of(ranges, [=](LetterRange range) { return range.contains(letter); });
}

}  // namespace

std::u32string code_points(std::string_view text) {
    std::u32string letters(text.size(), 0);
    const auto count =
        utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                           reinterpret_cast<utf8proc_int32_t*>(letters.data()), std::ssize(letters), {});
    if (count < 0) throw std::range_error("not valid UTF-8");
    letters.resize(count);
    return letters;
}

std::string to_utf8(std::u32string_view letters) {
    std::vector<utf8proc_int32_t> buffer(letters.begin(), letters.end());
    buffer.push_back(0);  // room for the terminator
    const auto bytes = utf8proc_reencode(buffer.data(), std::ssize(letters), {});
    return {reinterpret_cast<const char*>(buffer.data()), static_cast<std::size_t>(bytes)};
}

std::size_t letter_count(std::string_view text) {
    return code_points(text).size();
}

bool has_control_letter(std::string_view text) {
    return has_control_letter(code_points(text));
}

std::string id_from(std::string_view name) {
    std::u32string id;
    for (char32_t letter : code_points(name)) {
        if (full_width_letters.contains(letter)) letter -= full_width_letters.first - '!';
        if (among(capital_letters, letter)) letter += 'a' - 'A';
        if (!among(separators, letter))
            id += letter;
        else if (!id.empty() && id.back() != '-')
            id += '-';
    }
    if (id.ends_with('-')) id.pop_back();
    return to_utf8(id);
}

}  // namespace sg
