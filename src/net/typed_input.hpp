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
    std::string host;  // a name in lower case, or a numeric address without brackets
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

// How a server is recognised: the SHA-256 fingerprint of its self-made key in hexadecimal, or
// `verified_name`.
using ServerKey = std::string;
// Stands for any key whose certificate an authority has signed for the server's name.
inline constexpr std::string_view verified_name = "verified";

// True for valid UTF-8 within the length limit, with no control, text-direction or line-break characters.
bool is_name(std::string_view text);
bool is_room_code(std::string_view text);

// Ignores letter case and spaces.
std::optional<std::string> parse_room_code(std::string_view typed);
// Parses HOST or HOST:PORT, where an IPv6 host needs brackets if a port follows. Refuses anything that a
// resolver could mistake for another numeric address, such as 127001 or 127.0.0.010.
std::optional<Address> parse_address(std::string_view typed);
// Formats an address as a player would type it. The default port is left out.
std::string address_text(const Address& address);
std::string text_with_port(const Address& address);

}  // namespace sg::net
