// The network of a page: the browser's own WebSocket, which can only dial.
#include <map>

#include "net/transport/transport.hpp"
#include "ports/web/page.hpp"

namespace sg::net {
namespace {

using emscripten::val;

TransportEvent event_from(Peer peer, const val& reported) {
    using Kind = TransportEvent::Kind;
    if (!reported.isString()) {
        Bytes bytes(reported["length"].as<std::size_t>(), '\0');
        copy_bytes(reported, bytes.data());
        return {Kind::Data, peer, std::move(bytes)};
    }
    const auto name = reported.as<std::string>();
    // The browser has checked the server's certificate.
    if (name == "open") return {.kind = Kind::Connected, .peer = peer, .key = ServerKey(verified_name)};
    return {name == "lost" ? Kind::Lost : Kind::BrowserRefused, peer};
}

class BrowserTransport final : public Transport {
public:
    ~BrowserTransport() override {
        while (!sockets_.empty()) drop(sockets_.begin()->first);
    }

    Peer dial(const Address& to) override {
        sockets_.emplace(++last_peer_, page_host().call<val>("dial", text_with_port(to)));
        return last_peer_;
    }

    std::vector<TransportEvent> poll(Millis /*now*/, Millis /*wait*/) override {
        std::vector<TransportEvent> events;
        for (const auto& [peer, socket] : sockets_)
            for (const val& reported : emscripten::vecFromJSArray<val>(socket.call<val>("takeEvents")))
                events.push_back(event_from(peer, reported));
        for (const TransportEvent& event : events)
            if (event.kind > TransportEvent::Kind::Data) sockets_.erase(event.peer);
        return events;
    }

    void send(Peer peer, Bytes bytes) override {
        if (const auto socket = sockets_.find(peer); socket != sockets_.end())
            socket->second.call<void>(
                "send", emscripten::typed_memory_view(bytes.size(),
                                                      reinterpret_cast<const std::uint8_t*>(bytes.data())));
    }

    void flush() override {}  // the browser sends at once
    void hang_up(Peer peer) override { drop(peer); }
    void drop(Peer peer) override {
        if (const auto socket = sockets_.extract(peer)) socket.mapped().call<void>("close");
    }
    bool has_connections() const override { return !sockets_.empty(); }
    std::uint16_t port() const override { return 0; }

private:
    std::map<Peer, val> sockets_;  // each a Socket of page/socket.js
    Peer last_peer_ = 0;
};

class BrowserNetwork final : public Network {
public:
    std::unique_ptr<Transport> dialler() override { return std::make_unique<BrowserTransport>(); }
    std::unique_ptr<Transport> listen(const ListenSetup& /*setup*/) override {
        throw std::runtime_error("a page cannot listen");
    }
    bool accepts_self_made_keys() const override { return false; }
};

}  // namespace

std::shared_ptr<Network> system_network() {
    return std::make_shared<BrowserNetwork>();
}

}  // namespace sg::net
