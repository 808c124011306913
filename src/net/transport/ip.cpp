#include "net/transport/ip.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <thread>

namespace sg::net {
namespace {

std::optional<boost::asio::ip::address> read_ip(const std::string& text) {
    namespace ip = boost::asio::ip;
    // Asio would accept an interface's name after a %, and stop reading at a null.
    if (text.find_first_not_of("0123456789abcdefABCDEF.:") != std::string::npos) return std::nullopt;
    boost::system::error_code error;
    ip::address address = ip::make_address(text, error);
    // Some systems read 127.1 or 127.0.0.010 as another address, so IPv4 has only one accepted spelling.
    if (error || (address.is_v4() && address.to_string() != text)) return std::nullopt;
    if (address.is_v6() && address.to_v6().is_v4_mapped())
        return ip::make_address_v4(ip::v4_mapped, address.to_v6());
    return address;
}

}  // namespace

std::optional<std::string> parse_ip(const std::string& text) {
    const auto address = read_ip(text);
    return address ? std::optional(address->to_string()) : std::nullopt;
}

bool is_loopback(const std::string& ip) {
    const auto address = read_ip(ip);
    return address && address->is_loopback();
}

bool is_wildcard(const std::string& ip) {
    const auto address = read_ip(ip);
    return address && address->is_unspecified();
}

std::optional<std::string> origin_of(const std::string& ip) {
    const auto address = read_ip(ip);
    if (!address) return std::nullopt;
    if (address->is_v4()) return address->to_string();
    auto bytes = address->to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return boost::asio::ip::address_v6(bytes).to_string();
}

std::vector<std::string> system_resolver(const std::string& host) try {
    boost::asio::io_context io;
    std::vector<std::string> found;
    for (const auto& entry : boost::asio::ip::tcp::resolver(io).resolve(host, "0"))
        found.push_back(entry.endpoint().address().to_string());
    return found;
} catch (const boost::system::system_error&) {
    return {};
}

std::future<std::vector<std::string>> look_up(const std::string& host, const Resolver& resolver) {
    std::promise<std::vector<std::string>> promise;
    auto answer = promise.get_future();
    if (parse_ip(host))
        promise.set_value({host});
    else
        std::thread([host, resolver, kept = std::move(promise)]() mutable {
            kept.set_value(resolver(host));
        }).detach();
    return answer;
}

}  // namespace sg::net
