#include "net/endpoint.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <thread>

namespace sg::net {
namespace {

std::uint32_t ip_in(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

}  // namespace

std::optional<std::uint32_t> parse_ip(const std::string& text) {
    in_addr address{};
    if (inet_pton(AF_INET, text.c_str(), &address) != 1) return std::nullopt;
    return ntohl(address.s_addr);
}

std::string ip_text(std::uint32_t ip) {
    std::string text = std::to_string(ip >> 24U);
    for (const unsigned shift : {16U, 8U, 0U}) text.append(".").append(std::to_string(ip >> shift & 0xFFU));
    return text;
}

std::string address_text(Endpoint endpoint) {
    std::string text = ip_text(endpoint.ip);
    if (endpoint.port != default_port) text.append(":").append(std::to_string(endpoint.port));
    return text;
}

std::vector<Endpoint> reachable_at(Endpoint listening) {
    if (listening.ip != every_interface) return {listening};
    std::vector<Endpoint> found;
    if (ifaddrs* interfaces = nullptr; getifaddrs(&interfaces) == 0) {
        for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next)
            if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
                (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
                found.push_back({ip_in(each->ifa_addr), listening.port});
        freeifaddrs(interfaces);
    }
    if (found.empty()) found.push_back({loopback, listening.port});
    return found;
}

std::optional<std::uint32_t> system_resolver(const std::string& host) {
    const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), nullptr, &wanted, &found) != 0) return std::nullopt;
    const std::uint32_t ip = ip_in(found->ai_addr);
    freeaddrinfo(found);
    return ip;
}

std::future<std::optional<std::uint32_t>> look_up(const std::string& host, const Resolver& resolver) {
    std::promise<std::optional<std::uint32_t>> promise;
    auto answer = promise.get_future();
    if (const std::optional<std::uint32_t> ip = parse_ip(host))
        promise.set_value(ip);
    else
        std::thread([host, resolver, kept = std::move(promise)]() mutable {
            kept.set_value(resolver(host));
        }).detach();
    return answer;
}

}  // namespace sg::net
