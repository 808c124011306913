#include "session/online/hosted_server.hpp"

#include "net/transport/ip.hpp"
#include "net/transport/listing.hpp"

namespace sg {
namespace {

constexpr int ports_to_try = 20;

std::unique_ptr<net::Transport> listen_near(const OnlineSetup& setup, const net::Credentials& credentials) {
    const int last = std::min(setup.host_port + ports_to_try - 1, setup.host_port == 0 ? 0 : 65535);
    for (std::uint16_t port = setup.host_port;; ++port) {
        try {
            return setup.network->listen({{setup.host_ip, port}, credentials});
        } catch (const std::runtime_error&) {
            if (port == last) throw;
        }
    }
}

}  // namespace

HostedServer::HostedServer(const OnlineSetup& setup, const net::Credentials& credentials,
                           const net::Secret& owner)
    : socket_(listen_near(setup, credentials), {.rooms = 1, .owner = owner}),
      own_address_{setup.host_ip, socket_.transport().port()},
      listing_(setup.listing) {
    if (net::is_wildcard(setup.host_ip)) {
        own_address_.host = "127.0.0.1";
        for (std::string& ip : setup.local_addresses())
            addresses_.push_back({std::move(ip), own_address_.port});
    }
    if (addresses_.empty()) addresses_ = {own_address_};
}

void HostedServer::announce(net::Millis now) {
    if (!listing_ || now < next_announcement_) return;
    next_announcement_ = now + net::announcement_interval;
    net::announce(addresses_, *listing_);
}

}  // namespace sg
