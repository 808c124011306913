#include "net/typed_input.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/control_letters.hpp"
#include "core/digits.hpp"

namespace sg::net {
namespace {

constexpr std::size_t longest_host = 253;

// Removes one UTF-8 code point from the front. Fails if it is truncated, overlong, a surrogate or beyond
// Unicode.
std::optional<char32_t> take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const int ones = std::countl_one(lead);
    const std::size_t length = std::max(ones, 1);
    if (ones == 1 || ones > 4 || text.size() < length) return std::nullopt;
    char32_t point = lead & (0x7FU >> ones);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) return std::nullopt;
        point = point << 6U | (next & 0x3FU);
    }
    text.remove_prefix(length);
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    if (point < least[length] || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF))
        return std::nullopt;
    return point;
}

// Removes spaces and changes letter case: `from` and `to` are each 'a' or 'A'.
std::string normalized(std::string_view typed, char from, char to) {
    std::string text(typed);
    std::erase_if(text, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    for (char& letter : text)
        if (letter >= from && letter < from + 26) letter = static_cast<char>(letter - from + to);
    return text;
}

}  // namespace

bool is_name(std::string_view text) {
    if (text.size() > longest_name) return false;
    while (!text.empty()) {
        const std::optional<char32_t> point = take_code_point(text);
        if (!point || is_control_letter(*point)) return false;
    }
    return true;
}

bool is_room_code(std::string_view text) {
    return text.size() == room_code_length &&
           text.find_first_not_of(room_code_letters) == std::string_view::npos;
}

std::optional<std::string> parse_room_code(std::string_view typed) {
    std::string code = normalized(typed, 'a', 'A');
    if (!is_room_code(code)) return std::nullopt;
    return code;
}

std::optional<Address> parse_address(std::string_view typed) {
    const std::string text = normalized(typed, 'A', 'a');
    const std::size_t colon = text.find(':');
    Address address{text.substr(0, colon)};
    if (address.host.empty() || address.host.size() > longest_host ||
        address.host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string::npos)
        return std::nullopt;
    if (colon == std::string::npos) return address;
    address.port = parse_whole<std::uint16_t>(text.substr(colon + 1)).value_or(0);
    if (address.port == 0) return std::nullopt;
    return address;
}

}  // namespace sg::net
