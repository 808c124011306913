#include "net/room_server.hpp"

#include <algorithm>

#include "core/versus/bout.hpp"
#include "net/codec.hpp"
#include "net/typed_input.hpp"

namespace sg::net {
namespace {

bool within_rate(Rate rate, Millis bucket, Millis now) {
    return bucket - now <= (rate.burst - 1) * rate.interval;
}

void charge(Rate rate, Millis& bucket, Millis now) {
    bucket = std::max(bucket, now) + rate.interval;
}

void decrement(std::unordered_map<Origin, int>& counts, const Origin& origin) {
    if (--counts[origin] == 0) counts.erase(origin);
}

int count_for(const std::unordered_map<Origin, int>& counts, const Origin& origin) {
    const auto found = counts.find(origin);
    return found == counts.end() ? 0 : found->second;
}

}  // namespace

RoomServer::RoomServer(ServerLimits limits, Entropy entropy)
    : limits_(limits), entropy_(std::move(entropy)) {}

void RoomServer::connect(Peer peer, const Origin& origin, Millis now) {
    clients_[peer] = {.origin = origin, .since = now};
    unseated_.insert(peer);
    if (stopped_)
        hang_up(peer, Closed{DisconnectReason::Stopped});
    else
        limit_unseated(origin);
}

void RoomServer::receive(Peer peer, std::string_view bytes, Millis now) {
    if (clients_.contains(peer)) find_room(clients_[peer].code, now);
    if (!clients_.contains(peer)) return;
    Client& client = clients_[peer];
    if (!within_rate(message_rate, client.message_bucket, now)) {
        expel(peer, DisconnectReason::TooFast, now);
        return;
    }
    charge(message_rate, client.message_bucket, now);

    const std::optional<Message> message = decode(bytes);
    if (!message || client.greeted == std::holds_alternative<Hello>(*message))
        expel(peer, DisconnectReason::Garbled, now);
    else if (!client.greeted)
        greet(peer, std::get<Hello>(*message));
    else if (!client.code.empty())
        play(peer, *message, now);
    else if (const auto* opening = std::get_if<Open>(&*message))
        open(peer, *opening, now);
    else if (const auto* joining = std::get_if<Join>(&*message))
        join(peer, *joining, now);
    else if (const auto* rejoining = std::get_if<Rejoin>(&*message))
        rejoin(peer, *rejoining, now);
    else
        hang_up(peer, Closed{DisconnectReason::Garbled});
}

void RoomServer::disconnect(Peer peer, Millis now) {
    if (!clients_.contains(peer)) return;
    const Client client = clients_[peer];
    const auto entry = find_room(client.code, now);
    if (!clients_.contains(peer)) return;
    forget(peer);
    if (entry == rooms_.end()) return;
    entry->second.room.drop(client.seat);
    publish(entry, now);
}

void RoomServer::advance(Millis now) {
    for (auto next = rooms_.begin(); next != rooms_.end();) {
        const auto entry = next++;
        if (entry->second.room.advance(now)) publish(entry, now);
    }
    std::vector<Peer> due;
    for (const auto& [peer, client] : clients_) {
        const Millis patience = client.pong_due ? time_to_notice_drop : ping_interval;
        if (client.pinged_at ? now - *client.pinged_at >= patience : now - client.since >= time_to_enter)
            due.push_back(peer);
    }
    for (const Peer peer : due)
        if (clients_.contains(peer)) keep_in_touch(peer, now);
}

void RoomServer::excuse_everyone() {
    for (auto& [code, entry] : rooms_) entry.room.excuse_both();
}

void RoomServer::stop() {
    stopped_ = true;
    while (!clients_.empty()) hang_up(clients_.begin()->first, Closed{DisconnectReason::Stopped});
    rooms_.clear();
}

// Turns away the oldest caller and not the newest, who may be coming back to a seat.
void RoomServer::limit_unseated(const Origin& origin) {
    const auto from_there = [&](Peer peer) { return clients_[peer].origin == origin; };
    if (std::ranges::count_if(unseated_, from_there) > limits_.per_address)
        hang_up(*std::ranges::find_if(unseated_, from_there), Closed{DisconnectReason::Crowded});
    else if (unseated_.size() > most_unseated)
        hang_up(*unseated_.begin(), Closed{DisconnectReason::Busy});
}

void RoomServer::keep_in_touch(Peer peer, Millis now) {
    Client& client = clients_[peer];
    if (client.code.empty()) {
        hang_up(peer, Closed{DisconnectReason::Idle});
    } else if (client.pong_due) {
        outbox_.push_back({peer, encode(Closed{DisconnectReason::Silent}), true});
        disconnect(peer, now);
    } else {
        client.pinged_at = now;
        client.pong_due = true;
        const Ping ping{rooms_.at(client.code).room.ping(client.seat),
                        static_cast<std::uint32_t>(client.round_trip.count())};
        outbox_.push_back({peer, encode(ping)});
    }
}

void RoomServer::greet(Peer peer, const Hello& hello) {
    if (hello.protocol == protocol_version)
        clients_[peer].greeted = true;
    else
        hang_up(peer, Hello{});
}

void RoomServer::open(Peer peer, const Open& request, Millis now) {
    const Origin origin = clients_[peer].origin;
    if (limits_.owner && !same_secret(*limits_.owner, request.token)) {
        hang_up(peer, Closed{DisconnectReason::NotAServer});
        return;
    }
    if (std::ssize(rooms_) >= limits_.rooms ||
        rules_bytes_ + request.terms.rules.size() > limits_.rules_bytes) {
        hang_up(peer, Closed{DisconnectReason::Busy});
        return;
    }
    if (std::max(count_for(rooms_from_, origin), count_for(players_from_, origin)) >= limits_.per_address) {
        hang_up(peer, Closed{DisconnectReason::Crowded});
        return;
    }
    rooms_from_[origin] += 1;
    rules_bytes_ += request.terms.rules.size();
    const auto entry = rooms_.emplace(fresh_code(), RoomEntry{Room(request, now), origin}).first;
    outbox_.push_back({peer, encode(Opened{entry->first})});
    seat(peer, entry, 0, now);
}

void RoomServer::join(Peer peer, const Join& request, Millis now) {
    const Origin origin = clients_[peer].origin;
    const auto entry = find_room(request.code, now);
    // A guest whose line broke before the answer came sends the same request again.
    if (entry != rooms_.end() && entry->second.room.seat_of(request.token) == 1) {
        outbox_.push_back({peer, encode(Joined{entry->second.room.terms()})});
        take_seat_back(peer, entry, 1, now);
        return;
    }
    if (count_for(players_from_, origin) >= limits_.per_address) {
        hang_up(peer, Closed{DisconnectReason::Crowded});
        return;
    }
    Millis& bucket = guess_buckets_[std::hash<Origin>()(origin) % guess_buckets_.size()];
    // Once over the rate limit, refuse even a correct code. Otherwise the limit would not stop guessing.
    if (!within_rate(wrong_code_rate, bucket, now)) {
        hang_up(peer, Closed{DisconnectReason::Guessing});
        return;
    }
    if (entry == rooms_.end() || !entry->second.room.wants_guest()) {
        charge(wrong_code_rate, bucket, now);
        hang_up(peer, Closed{entry == rooms_.end() ? DisconnectReason::NoRoom : DisconnectReason::RoomFull});
        return;
    }
    entry->second.room.admit(request);
    outbox_.push_back({peer, encode(Joined{entry->second.room.terms()})});
    seat(peer, entry, 1, now);
}

void RoomServer::rejoin(Peer peer, const Rejoin& request, Millis now) {
    const auto entry = find_room(request.code, now);
    const std::optional<int> place =
        entry == rooms_.end() ? std::nullopt : entry->second.room.seat_of(request.token);
    // A wrong code and a wrong token get the same answer, so that Rejoin cannot be used to find codes.
    if (place)
        take_seat_back(peer, entry, *place, now);
    else
        hang_up(peer, Closed{DisconnectReason::SeatGone});
}

// No limit applies here, because the seat is already counted.
void RoomServer::take_seat_back(Peer peer, Rooms::iterator entry, int place, Millis now) {
    if (const std::optional<Peer> stale = entry->second.peers[place]) {
        hang_up(*stale, Closed{DisconnectReason::Replaced});
        entry->second.room.drop(place);
    }
    entry->second.room.reconnect(place);
    seat(peer, entry, place, now);
}

void RoomServer::play(Peer peer, const Message& message, Millis now) {
    const auto entry = rooms_.find(clients_[peer].code);
    const int place = clients_[peer].seat;
    Room& room = entry->second.room;
    bool changed = true;
    if (const auto* commit = std::get_if<Commit>(&message)) {
        changed = room.take(place, *commit);
    } else if (const auto* reveal = std::get_if<Reveal>(&message)) {
        changed = room.take(place, *reveal);
    } else if (const auto* rematch = std::get_if<Rematch>(&message)) {
        changed = room.take(place, *rematch);
    } else if (std::holds_alternative<Pong>(message)) {
        Client& client = clients_[peer];
        if (!std::exchange(client.pong_due, false)) return;
        client.round_trip = now - *client.pinged_at;
        room.take_pong(place, client.round_trip);
        changed = room.advance(now);
    } else if (std::holds_alternative<Leave>(message)) {
        hang_up(peer, Closed{DisconnectReason::SeatGone});
        room.vacate(place, ForfeitReason::Left);
    } else {
        expel(peer, DisconnectReason::Garbled, now);
        return;
    }
    if (changed) publish(entry, now);
}

void RoomServer::seat(Peer peer, Rooms::iterator entry, int place, Millis now) {
    Client& client = clients_[peer];
    client.code = entry->first;
    client.seat = place;
    client.pinged_at = now - ping_interval;  // so that the first Ping goes at once
    unseated_.erase(peer);
    players_from_[client.origin] += 1;
    entry->second.peers[place] = peer;
    publish(entry, now);
}

RoomServer::Rooms::iterator RoomServer::find_room(const std::string& code, Millis now) {
    const auto entry = rooms_.find(code);
    if (entry == rooms_.end() || !entry->second.room.advance(now)) return entry;
    // Copy the code: `publish` may destroy the client that `code` refers to.
    const std::string kept = entry->first;
    publish(entry, now);
    return rooms_.find(kept);
}

void RoomServer::publish(Rooms::iterator entry, Millis now) {
    Room& room = entry->second.room;
    const bool deserted = room.deserted();
    for (const int place : both_seats) {
        const std::optional<Peer> peer = entry->second.peers[place];
        if (!peer) continue;
        outbox_.push_back({*peer, encode(room.state_for(place, now))});
        const std::optional<DisconnectReason> why = room.disconnect_reason_for(place);
        // The line may be down without our knowing, so keep the seat until the player answers with Leave.
        if (deserted)
            hang_up(*peer, Closed{why.value_or(DisconnectReason::SeatGone)});
        else if (why)
            outbox_.push_back({*peer, encode(Closed{*why})});
    }
    if (!deserted) return;
    rules_bytes_ -= room.terms().rules.size();
    decrement(rooms_from_, entry->second.opened_from);
    rooms_.erase(entry);
}

void RoomServer::expel(Peer peer, DisconnectReason why, Millis now) {
    const auto entry = rooms_.find(clients_[peer].code);
    const int place = clients_[peer].seat;
    hang_up(peer, Closed{why});
    if (entry == rooms_.end()) return;
    entry->second.room.vacate(place, ForfeitReason::Foul);
    publish(entry, now);
}

void RoomServer::hang_up(Peer peer, const Message& last) {
    outbox_.push_back({peer, encode(last), true});
    forget(peer);
}

void RoomServer::forget(Peer peer) {
    const Client& client = clients_[peer];
    if (const auto entry = rooms_.find(client.code); entry != rooms_.end())
        entry->second.peers[client.seat].reset();
    if (unseated_.erase(peer) == 0) decrement(players_from_, client.origin);
    clients_.erase(peer);
}

std::string RoomServer::fresh_code() const {
    while (true) {
        std::string code;
        // Skip the highest byte values, to avoid modulo bias.
        for (const std::uint8_t byte : entropy_())
            if (code.size() < room_code_length && byte < 256 - 256 % room_code_letters.size())
                code += room_code_letters[byte % room_code_letters.size()];
        if (is_room_code(code) && !rooms_.contains(code)) return code;
    }
}

}  // namespace sg::net
