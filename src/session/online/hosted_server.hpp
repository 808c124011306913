// The room server inside a game that hosts. It holds that game's room and no other.
#pragma once

#include "net/connection.hpp"
#include "session/online/live_online.hpp"

namespace sg {

class HostedServer {
public:
    // Listens on the setup's port, or on one of the next few. Throws std::runtime_error if none is free.
    HostedServer(const OnlineSetup& setup, const net::Credentials& credentials, const net::Secret& owner);

    // Returns where a guest can reach it.
    const std::vector<net::Address>& addresses() const { return addresses_; }
    // Returns where this game can reach it, even with no network.
    const net::Address& own_address() const { return own_address_; }
    net::ServerSocket& socket() { return socket_; }
    // Keeps the game in the local listing. Call each frame while the room waits for a guest.
    void announce(net::Millis now);

private:
    net::ServerSocket socket_;
    net::Address own_address_;
    std::vector<net::Address> addresses_;
    std::optional<net::Address> listing_;
    net::Millis next_announcement_{};
};

}  // namespace sg
