// Reliable, ordered messages over one UDP socket. Only its source file knows of ENet.
#pragma once

#include <memory>

#include "net/endpoint.hpp"
#include "net/message.hpp"

namespace sg::net {

struct TransportEvent {
    // Refused: the other machine said that nothing listens there.
    enum class Kind : std::uint8_t { Connected, Data, Lost, Refused };

    Kind kind = Kind::Data;
    Peer peer = 0;
    std::uint32_t ip = 0;
    Bytes bytes;
};

class Transport {
public:
    // Null if there is no socket to be had; errno says why. Port 0 is any free one.
    static std::unique_ptr<Transport> listen(Endpoint at, int connections, int per_address);
    // Its socket hears from nobody else.
    static std::unique_ptr<Transport> dial(Endpoint to);
    // The number of the one connection that `dial` makes.
    static constexpr Peer dialled = 0;

    struct State;
    explicit Transport(std::unique_ptr<State> state);
    Transport(const Transport&) = delete;
    ~Transport();

    // Waits no longer than that for something to arrive.
    std::vector<TransportEvent> poll(Millis wait = {});
    void send(Peer peer, std::string_view bytes);
    // After what has been sent has arrived. Nothing more is heard from it.
    void hang_up(Peer peer);
    void flush();

    bool has_connections() const;
    std::uint16_t port() const;
    Millis ping(Peer peer) const;
    // For waiting on many at once.
    int descriptor() const;

private:
    std::unique_ptr<State> state_;
};

}  // namespace sg::net
