// IPv4 addresses: reading them, showing them, and looking names up without waiting.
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

// Four numbers with dots between.
std::optional<std::uint32_t> parse_ip(const std::string& text);
std::string ip_text(std::uint32_t ip);
// As a player would enter it, so without the default port.
std::string address_text(Endpoint endpoint);
// Where others can reach a server that listens here.
std::vector<Endpoint> reachable_at(Endpoint listening);

// It may block.
using Resolver = std::function<std::optional<std::uint32_t>(const std::string& host)>;
std::optional<std::uint32_t> system_resolver(const std::string& host);

// Nothing waits for the answer, not even the future's destructor.
std::future<std::optional<std::uint32_t>> look_up(const std::string& host, const Resolver& resolver);

}  // namespace sg::net
