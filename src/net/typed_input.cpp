#include "net/typed_input.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/control_letters.hpp"
#include "core/digits.hpp"
#include "net/transport/ip.hpp"

namespace sg::net {
namespace {

constexpr std::size_t longest_host = 253;
constexpr std::size_t longest_label = 63;
constexpr std::string_view blanks = " \t\n\v\f\r";

// Removes spaces and converts letter case. Pass 'a', 'A' for upper case, or 'A', 'a' for lower case.
std::string normalized(std::string_view typed, char from, char to) {
    std::string text(typed);
    std::erase_if(text, [](char letter) { return blanks.find(letter) != std::string_view::npos; });
    for (char& letter : text)
        if (letter >= from && letter < from + 26) letter = static_cast<char>(letter - from + to);
    return text;
}

std::string_view without_outer_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool is_host_name(std::string_view name) {
    if (name.size() > longest_host ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string_view::npos)
        return false;
    if (name.ends_with('.')) name.remove_suffix(1);
    for (std::size_t dot = 0; (dot = name.find('.')) != std::string_view::npos; name.remove_prefix(dot + 1))
        if (dot == 0 || dot > longest_label) return false;
    // A resolver reads a name that ends in a decimal or hexadecimal number as a numeric address.
    const bool numeric =
        name.find_first_not_of("0123456789") == std::string_view::npos || name.starts_with("0x");
    return !numeric && name.size() <= longest_label;
}

std::optional<std::string> parse_host(std::string_view typed) {
    if (typed.find_first_of(blanks) != std::string_view::npos) return std::nullopt;
    const std::string host = normalized(typed, 'A', 'a');
    if (host.starts_with('[') && host.ends_with(']')) return parse_ip(host.substr(1, host.size() - 2));
    return is_host_name(host) ? host : parse_ip(host);
}

std::string host_text(const Address& address) {
    return address.host.find(':') == std::string::npos ? address.host : '[' + address.host + ']';
}

}  // namespace

bool is_name(std::string_view text) {
    if (text.size() > longest_name) return false;
    std::array<utf8proc_int32_t, longest_name> letters{};
    const auto count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                          std::ssize(text), letters.data(), std::ssize(letters), {});
    return count >= 0 && !has_control_letter(std::u32string(letters.begin(), letters.begin() + count));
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
    if (const std::optional<std::string> host = parse_host(without_outer_blanks(typed)))
        return Address{*host};
    const std::size_t colon = typed.rfind(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::string_view before = without_outer_blanks(typed.substr(0, colon));
    const std::optional<std::string> host = parse_host(before);
    const auto port = parse_whole<std::uint16_t>(without_outer_blanks(typed.substr(colon + 1)));
    const bool lacks_brackets = before.find(':') != std::string_view::npos && !before.starts_with('[');
    if (!host || lacks_brackets || port.value_or(0) == 0) return std::nullopt;
    return Address{*host, *port};
}

std::string address_text(const Address& address) {
    return address.port == default_port ? host_text(address) : text_with_port(address);
}

std::string text_with_port(const Address& address) {
    return host_text(address) + ':' + std::to_string(address.port);
}

}  // namespace sg::net
