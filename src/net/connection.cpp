#include "net/connection.hpp"

namespace sg::net {
namespace {

constexpr Millis advance_interval{50};
constexpr Millis redial_pause{250};

}  // namespace

Millis steady_time() {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

std::unique_ptr<ServerSocket> ServerSocket::listen(Endpoint at, ServerLimits limits) {
    std::unique_ptr<Transport> transport = Transport::listen(at, limits.connections(), limits.per_address);
    if (!transport) return nullptr;
    return std::make_unique<ServerSocket>(std::move(transport), limits);
}

ServerSocket::ServerSocket(std::unique_ptr<Transport> transport, ServerLimits limits)
    : transport_(std::move(transport)), server_(limits) {}

void ServerSocket::poll(Millis now, Millis wait) {
    for (const TransportEvent& received : transport_->poll(wait)) {
        if (received.kind == TransportEvent::Kind::Connected)
            server_.connect(received.peer, received.ip, now);
        else if (received.kind == TransportEvent::Kind::Data)
            server_.receive(received.peer, received.bytes, now);
        else
            server_.disconnect(received.peer, now);
    }
    if (now - advanced_at_ >= advance_interval) {
        advanced_at_ = now;
        server_.advance(now);
    }
    send_outbox();
}

void ServerSocket::stop() {
    server_.stop();
    send_outbox();
}

void ServerSocket::send_outbox() {
    const std::vector<OutgoingMessage> outbox = server_.take_outbox();
    for (const OutgoingMessage& outgoing : outbox) {
        transport_->send(outgoing.to, outgoing.bytes);
        if (outgoing.last) transport_->hang_up(outgoing.to);
    }
    if (!outbox.empty()) transport_->flush();
}

ClientConnection::ClientConnection(RoomClient client, const Address& address, const Resolver& resolver)
    : client_(std::move(client)), lookup_(look_up(address.host, resolver)), server_{.port = address.port} {}

void ClientConnection::poll(Millis now) {
    if (!transport_ && !client_.closed() && now >= next_dial_) dial(now);
    if (transport_)
        for (const TransportEvent& received : transport_->poll()) take(received, now);
    // If this process was suspended for long, the server has dropped us. Reconnect, and do not report the
    // server as stalled.
    const Millis asleep = now - std::exchange(polled_at_, now);
    if (connected_ && client_.in_sync() && asleep > time_to_notice_drop)
        take({TransportEvent::Kind::Lost}, now);
    client_.advance(now);
    flush();
    if (transport_ && !transport_->has_connections() && client_.closed()) transport_.reset();
}

void ClientConnection::flush() {
    const std::vector<Bytes> messages = client_.take_messages();
    if (!transport_) return;
    if (connected_)
        for (const Bytes& message : messages) transport_->send(Transport::dialled, message);
    if (client_.closed()) transport_->hang_up(Transport::dialled);
    if (!messages.empty()) transport_->flush();
}

void ClientConnection::dial(Millis now) {
    if (lookup_.valid()) {
        if (lookup_.wait_for(Millis(0)) != std::future_status::ready) return;
        const std::optional<std::uint32_t> ip = lookup_.get();
        if (!ip) {
            client_.close(reason("unknown_host"));
            return;
        }
        server_.ip = *ip;
    }
    transport_ = Transport::dial(server_);
    if (!transport_) take({TransportEvent::Kind::Lost}, now);
}

void ClientConnection::take(const TransportEvent& received, Millis now) {
    if (received.kind == TransportEvent::Kind::Connected) {
        connected_ = true;
        client_.connect();
    } else if (received.kind == TransportEvent::Kind::Data) {
        client_.receive(received.bytes, now);
    } else {
        connected_ = false;
        transport_.reset();
        next_dial_ = now + redial_pause;
        client_.disconnect(now, received.kind == TransportEvent::Kind::Refused);
    }
}

}  // namespace sg::net
