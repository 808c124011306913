// Private, reliable and ordered messages between machines. The rooms know nothing else of the network.
#pragma once

#include <memory>
#include <vector>

#include "net/message.hpp"
#include "net/typed_input.hpp"

namespace sg::net {

class Site;

struct TransportEvent {
    // Every kind after Data ends the connection.
    enum class Kind : std::uint8_t {
        Connected,
        Data,
        Lost,
        Refused,  // the other machine reported that the port is closed
        UnknownHost,
        CertificateExpired,
        CertificateMisnamed,
        CertificateUntrusted,
        BrowserRefused,  // for any of the reasons above, which a browser does not tell apart
    };

    Kind kind = Kind::Data;
    Peer peer = 0;
    Bytes bytes;
    Origin origin;  // of a connection that came in
    ServerKey key;  // of a connection that we dialled; the caller decides whether to trust it
};

class Transport {
public:
    virtual ~Transport() = default;

    // Starts to connect. An event reports the outcome.
    virtual Peer dial(const Address& to) = 0;
    // Returns the new events, waiting at most `wait` for the first. Time limits are measured by `now`.
    virtual std::vector<TransportEvent> poll(Millis now, Millis wait) = 0;
    virtual void send(Peer peer, Bytes bytes) = 0;
    // Sends what is queued, without waiting for the next poll.
    virtual void flush() = 0;
    // Disconnects once everything sent has been delivered. No more events come from this peer.
    virtual void hang_up(Peer peer) = 0;
    // Disconnects at once. No more events come from this peer.
    virtual void drop(Peer peer) = 0;

    virtual bool has_connections() const = 0;
    // Returns the port that it listens on, or 0.
    virtual std::uint16_t port() const = 0;
};

// What a server proves itself with. The first two are PEM text.
struct Credentials {
    std::string private_key;
    std::string certificates;
    ServerKey key;
};

struct ListenSetup {
    Address at;  // a numeric address; port 0 picks any free port
    // Without credentials it speaks in the clear, which is allowed only on loopback. A connection's origin is
    // then the address that the proxy forwards.
    std::optional<Credentials> credentials;
    int handshakes_per_origin = 16;
    std::shared_ptr<const Site> site;  // if set, answers the requests that do not open a WebSocket
};

class Network {
public:
    virtual ~Network() = default;

    // Returns a transport that only dials.
    virtual std::unique_ptr<Transport> dialler() = 0;
    // Throws std::runtime_error with the cause on failure.
    virtual std::unique_ptr<Transport> listen(const ListenSetup& setup) = 0;
    // False in a browser, which trusts only certificates that an authority has signed.
    virtual bool accepts_self_made_keys() const { return true; }
};

// Returns the real network: websocket.hpp's, or the browser's.
std::shared_ptr<Network> system_network();

}  // namespace sg::net
