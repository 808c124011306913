// IPv4 addresses: parsing, formatting and non-blocking name lookup.
#pragma once

#include <functional>
#include <future>
#include <vector>

#include "net/typed_input.hpp"

namespace sg::net {

inline constexpr std::uint32_t every_interface = 0;
inline constexpr std::uint32_t loopback = 0x7F000001;

struct Endpoint {
    std::uint32_t ip = every_interface;
    std::uint16_t port = default_port;
};

// Parses dotted notation, such as 192.168.0.2.
std::optional<std::uint32_t> parse_ip(const std::string& text);
std::string ip_text(std::uint32_t ip);
// Formats an address as a player would type it. The default port is left out.
std::string address_text(Endpoint endpoint);
// Returns the addresses at which other machines can reach a server bound to `listening`.
std::vector<Endpoint> reachable_at(Endpoint listening);

// Resolves a host name. May block.
using Resolver = std::function<std::optional<std::uint32_t>(const std::string& host)>;
std::optional<std::uint32_t> system_resolver(const std::string& host);

// Resolves a host name in the background. The future's destructor does not wait for the answer.
std::future<std::optional<std::uint32_t>> look_up(const std::string& host, const Resolver& resolver);

}  // namespace sg::net
