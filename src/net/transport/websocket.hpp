// The real network: WebSocket over TLS 1.3.
#pragma once

#include "net/transport/ip.hpp"
#include "net/transport/transport.hpp"

namespace sg::net {

class WebSocketNetwork final : public Network {
public:
    explicit WebSocketNetwork(Resolver resolver = system_resolver) : resolver_(std::move(resolver)) {}

    std::unique_ptr<Transport> dialler() override;
    std::unique_ptr<Transport> listen(const ListenSetup& setup) override;

private:
    Resolver resolver_;
};

}  // namespace sg::net
