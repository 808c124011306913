// Numeric IPv4 and IPv6 addresses, and non-blocking name lookup.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

namespace sg::net {

// Returns the standard spelling of a numeric address, or nothing if the text is not one.
std::optional<std::string> parse_ip(const std::string& text);
bool is_loopback(const std::string& ip);
// True for 0.0.0.0 and ::, which stand for every interface.
bool is_wildcard(const std::string& ip);
// Returns what the limits by address count under: an IPv4 address, or the first half of an IPv6 address,
// since one household has all of the second half. Returns nothing if the text is not an address.
std::optional<std::string> origin_of(const std::string& ip);

// Returns a host name's numeric addresses. May block.
using Resolver = std::function<std::vector<std::string>(const std::string& host)>;
std::vector<std::string> system_resolver(const std::string& host);

// Resolves a host name in the background. The future's destructor does not wait for the answer.
std::future<std::vector<std::string>> look_up(const std::string& host, const Resolver& resolver);

}  // namespace sg::net
