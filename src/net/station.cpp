#include "net/station.hpp"

namespace sg::net {
namespace {

constexpr Millis advance_interval{50};
constexpr Millis redial_pause{250};

}  // namespace

Millis steady_time() {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

std::unique_ptr<ServerStation> ServerStation::listen(Endpoint at, ServerLimits limits) {
    std::unique_ptr<Transport> transport = Transport::listen(at, limits.connections(), limits.per_address);
    if (!transport) return nullptr;
    return std::make_unique<ServerStation>(std::move(transport), limits);
}

ServerStation::ServerStation(std::unique_ptr<Transport> transport, ServerLimits limits)
    : transport_(std::move(transport)), server_(limits) {}

void ServerStation::poll(Millis now, Millis wait) {
    for (const Arrival& arrival : transport_->poll(wait)) {
        if (arrival.kind == Arrival::Kind::Connected)
            server_.connect(arrival.peer, arrival.ip, now);
        else if (arrival.kind == Arrival::Kind::Data)
            server_.receive(arrival.peer, arrival.bytes, now);
        else
            server_.disconnect(arrival.peer, now);
    }
    if (now - advanced_at_ >= advance_interval) {
        advanced_at_ = now;
        server_.advance(now);
    }
    send_parcels();
}

void ServerStation::stop() {
    server_.stop();
    send_parcels();
}

void ServerStation::send_parcels() {
    const std::vector<Parcel> parcels = server_.take_parcels();
    for (const Parcel& parcel : parcels) {
        transport_->send(parcel.to, parcel.bytes);
        if (parcel.last) transport_->hang_up(parcel.to);
    }
    if (!parcels.empty()) transport_->flush();
}

ClientStation::ClientStation(RoomClient client, const Address& address, const Resolver& resolver)
    : client_(std::move(client)), lookup_(look_up(address.host, resolver)), server_{.port = address.port} {}

void ClientStation::poll(Millis now) {
    if (!transport_ && !client_.closed() && now >= next_dial_) dial(now);
    if (transport_)
        for (const Arrival& arrival : transport_->poll()) take(arrival, now);
    // After a hang of our own the server has let us go, and its silence is not to be blamed on it.
    const Millis asleep = now - std::exchange(polled_at_, now);
    if (connected_ && client_.in_touch() && asleep > time_to_notice_drop) take({Arrival::Kind::Lost}, now);
    client_.advance(now);
    flush();
    if (transport_ && !transport_->has_connections() && client_.closed()) transport_.reset();
}

void ClientStation::flush() {
    const std::vector<Bytes> messages = client_.take_messages();
    if (!transport_) return;
    if (connected_)
        for (const Bytes& message : messages) transport_->send(Transport::dialled, message);
    if (client_.closed()) transport_->hang_up(Transport::dialled);
    if (!messages.empty()) transport_->flush();
}

void ClientStation::dial(Millis now) {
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
    if (!transport_) take({Arrival::Kind::Lost}, now);
}

void ClientStation::take(const Arrival& arrival, Millis now) {
    if (arrival.kind == Arrival::Kind::Connected) {
        connected_ = true;
        client_.connect();
    } else if (arrival.kind == Arrival::Kind::Data) {
        client_.receive(arrival.bytes, now);
    } else {
        connected_ = false;
        transport_.reset();
        next_dial_ = now + redial_pause;
        client_.disconnect(now, arrival.kind == Arrival::Kind::Refused);
    }
}

}  // namespace sg::net
