// Connects the room server and the room client to a transport.
#pragma once

#include "net/room_client.hpp"
#include "net/room_server.hpp"
#include "net/transport.hpp"

namespace sg::net {

Millis steady_time();

class ServerSocket {
public:
    // Starts listening on `at`. Returns null and sets errno on failure.
    static std::unique_ptr<ServerSocket> listen(Endpoint at, ServerLimits limits);
    ServerSocket(std::unique_ptr<Transport> transport, ServerLimits limits);

    void poll(Millis now, Millis wait = {});
    // Tells the players that the server is stopping. Keep polling until they disconnect, so that the message
    // arrives.
    void stop();
    const Transport& transport() const { return *transport_; }

private:
    void send_outbox();

    std::unique_ptr<Transport> transport_;
    RoomServer server_;
    Millis advanced_at_{};
};

// A RoomClient with its connection. Reconnects after a drop, until the client gives up.
class ClientConnection {
public:
    ClientConnection(RoomClient client, const Address& address, const Resolver& resolver);

    void poll(Millis now);
    // Sends the client's queued messages.
    void flush();

    RoomClient& client() { return client_; }
    const RoomClient& client() const { return client_; }
    // Returns the transport, or null between connection attempts and after closing.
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
