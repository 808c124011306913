#include "net/typed_input.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/control_letters.hpp"
#include "core/digits.hpp"

namespace sg::net {
namespace {

constexpr std::size_t longest_host = 253;

// Removes spaces and converts letter case. Pass 'a', 'A' for upper case, or 'A', 'a' for lower case.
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
    std::array<utf8proc_int32_t, longest_name> letters{};
    const auto count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                          std::ssize(text), letters.data(), std::ssize(letters), {});
    return count >= 0 && std::none_of(letters.begin(), letters.begin() + count, is_control_letter);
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
