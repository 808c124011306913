// Reliable, ordered messages over one UDP socket. Only transport.cpp uses ENet.
#pragma once

#include <memory>

#include "net/endpoint.hpp"
#include "net/message.hpp"

namespace sg::net {

struct TransportEvent {
    // Refused means that the other machine reported that the port is closed.
    enum class Kind : std::uint8_t { Connected, Data, Lost, Refused };

    Kind kind = Kind::Data;
    Peer peer = 0;
    std::uint32_t ip = 0;
    Bytes bytes;
};

class Transport {
public:
    // Opens a server socket. Returns null and sets errno on failure. Port 0 picks any free port.
    static std::unique_ptr<Transport> listen(Endpoint at, int connections, int per_address);
    // Connects to a server. The socket accepts packets from `to` only.
    static std::unique_ptr<Transport> dial(Endpoint to);
    // The id of the one connection that `dial` makes.
    static constexpr Peer dialled = 0;

    struct State;
    explicit Transport(std::unique_ptr<State> state);
    Transport(const Transport&) = delete;
    ~Transport();

    // Returns the new events, waiting at most `wait` for a packet.
    std::vector<TransportEvent> poll(Millis wait = {});
    void send(Peer peer, std::string_view bytes);
    // Disconnects once everything sent has been delivered. No more events come from this peer.
    void hang_up(Peer peer);
    void flush();

    bool has_connections() const;
    std::uint16_t port() const;
    Millis ping(Peer peer) const;
    // Returns the socket's file descriptor, for polling many transports at once.
    int descriptor() const;

private:
    std::unique_ptr<State> state_;
};

}  // namespace sg::net
