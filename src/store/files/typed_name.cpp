#include "store/files/typed_name.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/control_letters.hpp"

namespace sg {
namespace {

struct LetterRange {
    char32_t first;
    char32_t last;

    bool holds(char32_t letter) const { return letter >= first && letter <= last; }
};

// Latin, Greek and Cyrillic, whose small letters are 32 places on.
constexpr std::array<LetterRange, 5> capital_letters{
    {{'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3A9}, {0x410, 0x42F}}};
constexpr LetterRange full_width_letters{0xFF01, 0xFF5E};
constexpr std::array<LetterRange, 7> parting_letters{{{0, '0' - 1},
                                                      {'9' + 1, 'a' - 1},
                                                      {'z' + 1, 0xBF},
                                                      {0x2000, 0x206F},
                                                      {0x3000, 0x3002},
                                                      {0x1680, 0x1680},
                                                      {0x30FB, 0x30FB}}};

bool among(const auto& ranges, char32_t letter) {
    return std::ranges::any_of(ranges, [=](LetterRange range) { return range.holds(letter); });
}

}  // namespace

// A path is the standard library's one converter that is not deprecated.
std::u32string code_points(std::string_view text) {
    return std::filesystem::path(text).u32string();
}

std::size_t letter_count(std::string_view text) {
    return code_points(text).size();
}

bool has_control_letter(std::string_view text) {
    return std::ranges::any_of(code_points(text), is_control_letter);
}

std::string id_from(std::string_view name) {
    std::u32string id;
    for (char32_t letter : code_points(name)) {
        if (full_width_letters.holds(letter)) letter -= full_width_letters.first - '!';
        if (among(capital_letters, letter)) letter += 'a' - 'A';
        if (!among(parting_letters, letter))
            id += letter;
        else if (!id.empty() && id.back() != '-')
            id += '-';
    }
    if (id.ends_with('-')) id.pop_back();
    return std::filesystem::path(id).string();
}

}  // namespace sg
