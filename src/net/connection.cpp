#include "net/connection.hpp"

namespace sg::net {
namespace {

constexpr Millis advance_interval{50};
constexpr Millis redial_pause{250};
// A longer gap between two polls means that the process was frozen.
constexpr Millis longest_step = std::chrono::seconds(1);

std::string_view reason_id_for(TransportEvent::Kind kind) {
    switch (kind) {
        case TransportEvent::Kind::Refused: return "server_gone";
        case TransportEvent::Kind::UnknownHost: return "unknown_host";
        case TransportEvent::Kind::CertificateExpired: return "certificate_expired";
        case TransportEvent::Kind::CertificateMisnamed: return "certificate_misnamed";
        case TransportEvent::Kind::CertificateUntrusted: return "certificate_untrusted";
        case TransportEvent::Kind::BrowserRefused: return "browser_refused";
        default: return "connection_lost";
    }
}

}  // namespace

Millis steady_time() {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

bool AwakeClock::advance(Millis real_time) {
    const Millis step = real_time - std::exchange(real_time_, real_time).value_or(real_time);
    now_ += std::min(step, longest_step);
    return step <= longest_step;
}

ServerSocket::ServerSocket(std::unique_ptr<Transport> transport, ServerLimits limits, Entropy entropy)
    : transport_(std::move(transport)), server_(limits, std::move(entropy)) {}

void ServerSocket::poll(Millis real_time, Millis wait) {
    if (!clock_.advance(real_time)) server_.excuse_everyone();
    const Millis now = clock_.now();
    for (const TransportEvent& received : transport_->poll(now, wait)) {
        if (received.kind == TransportEvent::Kind::Connected)
            server_.connect(received.peer, received.origin, now);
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
    std::vector<OutgoingMessage> outbox = server_.take_outbox();
    for (OutgoingMessage& outgoing : outbox) {
        transport_->send(outgoing.to, std::move(outgoing.bytes));
        if (outgoing.last) transport_->hang_up(outgoing.to);
    }
    if (!outbox.empty()) transport_->flush();
}

ClientConnection::ClientConnection(std::unique_ptr<Transport> transport, Address server, ServerKey key,
                                   Ticket ticket, RulesReader read_rules, Entropy entropy)
    : transport_(std::move(transport)),
      server_(std::move(server)),
      key_(std::move(key)),
      client_(std::move(ticket), std::move(read_rules), clock_.now(), std::move(entropy)) {}

void ClientConnection::poll(Millis real_time) {
    clock_.advance(real_time);
    for (const TransportEvent& received : transport_->poll(now(), {}))
        if (received.peer == peer_) take(received);
    // A browser answers WebSocket pings even for a game that has hung, so the rooms have a heartbeat of their
    // own, and silence means that the connection is lost.
    if (peer_ && now() - heard_at_ >= time_to_notice_drop) disconnect("connection_lost");
    client_.advance(now());
    if (!peer_ && !client_.closed() && now() >= next_dial_) {
        peer_ = transport_->dial(server_);
        heard_at_ = now();
    }
    flush();
}

void ClientConnection::flush() {
    std::vector<Bytes> messages = client_.take_messages();
    if (!peer_) return;
    for (Bytes& message : messages) transport_->send(*peer_, std::move(message));
    if (client_.finished()) transport_->hang_up(*std::exchange(peer_, {}));
    if (!messages.empty()) transport_->flush();
}

void ClientConnection::take(const TransportEvent& received) {
    heard_at_ = now();
    if (received.kind == TransportEvent::Kind::Connected)
        take_key(received.key);
    else if (received.kind == TransportEvent::Kind::Data)
        client_.receive(received.bytes, now());
    else
        disconnect(reason_id_for(received.kind));
}

void ClientConnection::take_key(const ServerKey& presented) {
    if (key_.empty() && presented == verified_name) key_ = presented;
    refused_key_ = presented != key_;
    if (!refused_key_) {
        client_.connect();
        return;
    }
    if (key_.empty()) offered_key_ = presented;
    disconnect(key_ == verified_name ? "not_verified" : "key_changed");
}

void ClientConnection::disconnect(std::string_view reason_id) {
    transport_->drop(*std::exchange(peer_, {}));
    next_dial_ = now() + redial_pause;
    client_.disconnect(now(), reason_id);
}

}  // namespace sg::net
