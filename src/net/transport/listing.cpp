#include "net/transport/listing.hpp"

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "net/wire.hpp"

namespace sg::net {
namespace {

using Udp = boost::asio::ip::udp;

// An announcement is this text, and then the game's port.
constexpr std::string_view announcement_prefix = "second-guess";
constexpr int announcements_a_poll = 64;

}  // namespace

void announce(const std::vector<Address>& game, const Address& destination) {
    for (const Address& own : game) {
        try {
            const Udp::endpoint from(boost::asio::ip::make_address(own.host), 0);
            const Udp::endpoint to(boost::asio::ip::make_address(destination.host), destination.port);
            if (from.address().is_loopback() && !to.address().is_loopback()) continue;
            boost::asio::io_context io;
            // The address that the socket is bound to decides which network a broadcast goes to.
            Udp::socket socket(io, from);
            socket.non_blocking(true);
            socket.set_option(Udp::socket::broadcast(true));
            socket.send_to(boost::asio::buffer(Bytes(announcement_prefix) + serialized(own.port)), to);
        } catch (const boost::system::system_error&) {
            continue;
        }
    }
}

struct Listing::Socket {
    boost::asio::io_context io;
    Udp::socket udp{io};
};

Listing::Listing(const Address& destination) {
    try {
        Udp::endpoint at(boost::asio::ip::make_address(destination.host), destination.port);
        // Not every system lets a socket be bound to a broadcast address.
        if (!at.address().is_loopback()) at = {at.protocol(), at.port()};
        socket_ = std::make_unique<Socket>();
        socket_->udp.open(at.protocol());
        socket_->udp.set_option(Udp::socket::reuse_address(true));  // for two games on one machine
        socket_->udp.non_blocking(true);
        socket_->udp.bind(at);
    } catch (const boost::system::system_error&) {
        socket_.reset();
    }
}

Listing::~Listing() = default;

void Listing::poll(Millis now) {
    std::erase_if(games_, [now](const Game& game) { return now - game.heard_at >= time_listed; });
    for (int count = 0; socket_ && count < announcements_a_poll; ++count) {
        std::array<char, 32> buffer{};
        Udp::endpoint from;
        boost::system::error_code error;
        std::string_view bytes(buffer.data(),
                               socket_->udp.receive_from(boost::asio::buffer(buffer), from, 0, error));
        if (error) return;
        if (!bytes.starts_with(announcement_prefix)) continue;
        bytes.remove_prefix(announcement_prefix.size());
        Address address{from.address().to_string()};
        if (!take(bytes, address.port) || address.port == 0) continue;
        if (const auto known = std::ranges::find(games_, address, &Game::address); known != games_.end())
            known->heard_at = now;
        else if (games_.size() < most_listed)
            games_.push_back({address, now});
    }
}

std::vector<Address> Listing::games() const {
    std::vector<Address> addresses(games_.size());
    std::ranges::transform(games_, addresses.begin(), &Game::address);
    return addresses;
}

std::uint16_t Listing::port() const {
    return socket_ ? socket_->udp.local_endpoint().port() : 0;
}

}  // namespace sg::net
