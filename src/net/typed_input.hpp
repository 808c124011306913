// What players type to meet: names, room codes and addresses.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/limits.hpp"

namespace sg::net {

// What a room's code is made of: nothing that is easily misread.
inline constexpr std::string_view room_code_letters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
inline constexpr std::size_t room_code_length = 4;

struct Address {
    std::string host;  // in lower case
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

// UTF-8 that is short enough, with no control character and nothing that reorders or breaks a line.
bool is_name(std::string_view text);
bool is_room_code(std::string_view text);

// Both take any letter case and stray spaces.
std::optional<std::string> parse_room_code(std::string_view typed);
// HOST or HOST:PORT.
std::optional<Address> parse_address(std::string_view typed);

}  // namespace sg::net
