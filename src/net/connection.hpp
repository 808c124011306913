// Connects the room server and the room client to a transport.
#pragma once

#include "net/room_client.hpp"
#include "net/room_server.hpp"
#include "net/transport/transport.hpp"

namespace sg::net {

Millis steady_time();

// Counts only the time for which this process was running, so that nobody is blamed for its being frozen.
class AwakeClock {
public:
    // Moves the clock on. Returns false if the process was frozen since the last call.
    bool advance(Millis real_time);
    Millis now() const { return now_; }

private:
    std::optional<Millis> real_time_;
    Millis now_{};
};

class ServerSocket {
public:
    ServerSocket(std::unique_ptr<Transport> transport, ServerLimits limits, Entropy entropy = system_entropy);

    void poll(Millis real_time, Millis wait = {});
    // Tells the players that the server is stopping. Keep polling until they disconnect, so that the message
    // arrives.
    void stop();
    const Transport& transport() const { return *transport_; }
    bool has_rooms() const { return server_.room_count() > 0; }

private:
    void send_outbox();

    std::unique_ptr<Transport> transport_;
    RoomServer server_;
    AwakeClock clock_;
    Millis advanced_at_{};
};

// A RoomClient with its connection. Reconnects after a drop, until the client gives up.
class ClientConnection {
public:
    // Sends nothing to a server that lacks `key`. With an empty `key`, it accepts a verified name; it closes
    // at a self-made key, and `offered_key` then returns that key for the player to check.
    ClientConnection(std::unique_ptr<Transport> transport, Address server, ServerKey key, Ticket ticket,
                     RulesReader read_rules, Entropy entropy = system_entropy);

    void poll(Millis real_time);
    // Sends the client's queued messages.
    void flush();

    RoomClient& client() { return client_; }
    const RoomClient& client() const { return client_; }
    // Returns the time on the clock that the client's deadlines use.
    Millis now() const { return clock_.now(); }
    const Address& server() const { return server_; }
    const ServerKey& key() const { return key_; }
    const ServerKey& offered_key() const { return offered_key_; }
    // True if the last server that answered had another key than `key`.
    bool refused_key() const { return refused_key_; }
    bool has_socket() const { return transport_->has_connections(); }

private:
    void take(const TransportEvent& received);
    void take_key(const ServerKey& presented);
    void disconnect(std::string_view reason_id);

    std::unique_ptr<Transport> transport_;
    Address server_;
    ServerKey key_;
    ServerKey offered_key_;
    bool refused_key_ = false;
    AwakeClock clock_;
    RoomClient client_;
    std::optional<Peer> peer_;
    Millis heard_at_{};
    Millis next_dial_{};
};

}  // namespace sg::net
