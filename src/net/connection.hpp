// The room server and the room client, each joined to a transport.
#pragma once

#include "net/room_client.hpp"
#include "net/room_server.hpp"
#include "net/transport.hpp"

namespace sg::net {

Millis steady_time();

class ServerSocket {
public:
    // Null if it cannot listen there; errno says why.
    static std::unique_ptr<ServerSocket> listen(Endpoint at, ServerLimits limits);
    ServerSocket(std::unique_ptr<Transport> transport, ServerLimits limits);

    void poll(Millis now, Millis wait = {});
    // Tells the players. Go on polling while any is still connected, so that they hear.
    void stop();
    const Transport& transport() const { return *transport_; }

private:
    void send_outbox();

    std::unique_ptr<Transport> transport_;
    RoomServer server_;
    Millis advanced_at_{};
};

// Dials again after a break, for as long as the client has not given up.
class ClientConnection {
public:
    ClientConnection(RoomClient client, const Address& address, const Resolver& resolver);

    void poll(Millis now);
    // Sends what the client has said since.
    void flush();

    RoomClient& client() { return client_; }
    const RoomClient& client() const { return client_; }
    // Null between attempts, and at the end.
    const Transport* transport() const { return transport_.get(); }

private:
    void dial(Millis now);
    void take(const TransportEvent& received, Millis now);

    RoomClient client_;
    std::future<std::optional<std::uint32_t>> lookup_;
    Endpoint server_;
    std::unique_ptr<Transport> transport_;
    bool connected_ = false;
    Millis next_dial_{};
    Millis polled_at_{};
};

}  // namespace sg::net
