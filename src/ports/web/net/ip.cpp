// The part of ip.hpp that a page needs, without Asio.
#include "net/transport/ip.hpp"

#include <arpa/inet.h>

#include <array>

namespace sg::net {

std::optional<std::string> parse_ip(const std::string& text) {
    if (text.find('\0') != std::string::npos) return std::nullopt;
    const int family = text.find(':') == std::string::npos ? AF_INET : AF_INET6;
    in6_addr address{};
    if (inet_pton(family, text.c_str(), &address) != 1) return std::nullopt;
    std::array<char, INET6_ADDRSTRLEN> spelling{};
    if (family == AF_INET6 && IN6_IS_ADDR_V4MAPPED(&address))
        return inet_ntop(AF_INET, &address.s6_addr[12], spelling.data(), spelling.size());
    return inet_ntop(family, &address, spelling.data(), spelling.size());
}

bool is_wildcard(const std::string& ip) {
    return parse_ip(ip) == "0.0.0.0" || parse_ip(ip) == "::";
}

}  // namespace sg::net
