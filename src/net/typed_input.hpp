// Validates and parses what players type to play online: names, room codes and addresses.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/limits.hpp"

namespace sg::net {

// The characters of a room code. Easily confused ones, such as O and 0, are left out.
inline constexpr std::string_view room_code_letters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
inline constexpr std::size_t room_code_length = 4;

struct Address {
    std::string host;  // in lower case
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

// True for valid UTF-8 within the length limit, with no control, text-direction or line-break characters.
bool is_name(std::string_view text);
bool is_room_code(std::string_view text);

// Both parsers ignore letter case and spaces.
std::optional<std::string> parse_room_code(std::string_view typed);
// Parses HOST or HOST:PORT.
std::optional<Address> parse_address(std::string_view typed);

}  // namespace sg::net
