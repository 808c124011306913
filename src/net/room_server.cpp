#include "net/room_server.hpp"

#include <algorithm>

#include "core/versus/bout.hpp"
#include "net/codec.hpp"
#include "net/words.hpp"

namespace sg::net {
namespace {

bool affords(Rate rate, Millis paid, Millis now) {
    return paid - now <= (rate.burst - 1) * rate.interval;
}

void charge(Rate rate, Millis& paid, Millis now) {
    paid = std::max(paid, now) + rate.interval;
}

void count_down(std::unordered_map<std::uint32_t, int>& counts, std::uint32_t address) {
    if (--counts[address] == 0) counts.erase(address);
}

}  // namespace

RoomServer::RoomServer(ServerLimits limits, Entropy entropy)
    : limits_(limits), entropy_(std::move(entropy)) {}

void RoomServer::connect(Peer peer, std::uint32_t address, Millis now) {
    callers_[peer] = {.address = address, .since = now};
    const int from_there = ++connections_from_[address];
    if (stopped_)
        hang_up(peer, Closed{Farewell::Stopped});
    else if (from_there > limits_.per_address)
        hang_up(peer, Closed{Farewell::Crowded});
    else if (std::ssize(callers_) > limits_.connections())
        hang_up(peer, Closed{Farewell::Busy});
}

void RoomServer::receive(Peer peer, std::string_view bytes, Millis now) {
    // A move that comes after its time must find the clock run out.
    if (callers_.contains(peer)) find_room(callers_[peer].code, now);
    if (!callers_.contains(peer)) return;
    Caller& caller = callers_[peer];
    if (!affords(message_rate, caller.messages_paid, now)) {
        expel(peer, Farewell::TooFast, now);
        return;
    }
    charge(message_rate, caller.messages_paid, now);

    const std::optional<Message> message = decode(bytes);
    if (!message || caller.greeted == std::holds_alternative<Hello>(*message))
        expel(peer, Farewell::Garbled, now);
    else if (!caller.greeted)
        greet(peer, std::get<Hello>(*message));
    else if (!caller.code.empty())
        play(peer, *message, now);
    else if (const auto* opening = std::get_if<Open>(&*message))
        open(peer, *opening, now);
    else if (const auto* joining = std::get_if<Join>(&*message))
        join(peer, *joining, now);
    else if (const auto* rejoining = std::get_if<Rejoin>(&*message))
        rejoin(peer, *rejoining, now);
    else
        hang_up(peer, Closed{Farewell::Garbled});
}

void RoomServer::disconnect(Peer peer, Millis now) {
    if (!callers_.contains(peer)) return;
    const Caller caller = callers_[peer];
    const auto booking = find_room(caller.code, now);
    if (!callers_.contains(peer)) return;
    forget(peer);
    if (booking == rooms_.end()) return;
    booking->second.room.drop(caller.seat);
    publish(booking, now);
}

void RoomServer::advance(Millis now) {
    for (auto next = rooms_.begin(); next != rooms_.end();) {
        const auto booking = next++;
        if (booking->second.room.advance(now)) publish(booking, now);
    }
    for (auto next = callers_.begin(); next != callers_.end();) {
        const auto& [peer, caller] = *next++;
        if (caller.code.empty() && now - caller.since >= time_to_enter) hang_up(peer, Closed{Farewell::Idle});
    }
}

void RoomServer::stop() {
    stopped_ = true;
    while (!callers_.empty()) hang_up(callers_.begin()->first, Closed{Farewell::Stopped});
    rooms_.clear();
}

void RoomServer::greet(Peer peer, const Hello& hello) {
    if (hello.protocol == protocol_version)
        callers_[peer].greeted = true;
    else
        hang_up(peer, Hello{});
}

void RoomServer::open(Peer peer, const Open& request, Millis now) {
    const std::uint32_t address = callers_[peer].address;
    if (std::ssize(rooms_) >= limits_.rooms ||
        rules_bytes_ + request.terms.rules.size() > limits_.rules_bytes) {
        hang_up(peer, Closed{Farewell::Busy});
        return;
    }
    if (rooms_from_[address] >= limits_.per_address) {
        hang_up(peer, Closed{Farewell::Crowded});
        return;
    }
    rooms_from_[address] += 1;
    rules_bytes_ += request.terms.rules.size();
    const auto booking = rooms_.emplace(fresh_code(), Booking{Room(request, now), address}).first;
    parcels_.push_back({peer, encode(Opened{booking->first})});
    seat(peer, booking, 0, now);
}

void RoomServer::join(Peer peer, const Join& request, Millis now) {
    const std::uint32_t hash = callers_[peer].address * 2654435761U >> 20U;
    Millis& paid = guesses_paid_[hash];
    // Even the right code is refused, or guessing could go on.
    if (!affords(wrong_code_rate, paid, now)) {
        hang_up(peer, Closed{Farewell::Guessing});
        return;
    }
    const auto booking = find_room(request.code, now);
    if (booking == rooms_.end() || !booking->second.room.wants_guest()) {
        charge(wrong_code_rate, paid, now);
        hang_up(peer, Closed{booking == rooms_.end() ? Farewell::NoRoom : Farewell::RoomFull});
        return;
    }
    booking->second.room.admit(request);
    parcels_.push_back({peer, encode(Joined{booking->second.room.terms()})});
    seat(peer, booking, 1, now);
}

void RoomServer::rejoin(Peer peer, const Rejoin& request, Millis now) {
    const auto booking = find_room(request.code, now);
    const std::optional<int> place =
        booking == rooms_.end() ? std::nullopt : booking->second.room.seat_of(request.token);
    // One answer for both, so that this is no way to try codes.
    if (!place) {
        hang_up(peer, Closed{Farewell::SeatGone});
        return;
    }
    Room& room = booking->second.room;
    if (const std::optional<Peer> stale = booking->second.peers[*place]) {
        hang_up(*stale, Closed{Farewell::Replaced});
        room.drop(*place);
    }
    if (room.seat_of(request.token) == place) {
        room.take_back(*place);
        seat(peer, booking, *place, now);
    } else {
        hang_up(peer, Closed{Farewell::SeatGone});
        publish(booking, now);
    }
}

void RoomServer::play(Peer peer, const Message& message, Millis now) {
    const auto booking = rooms_.find(callers_[peer].code);
    const int place = callers_[peer].seat;
    Room& room = booking->second.room;
    bool news = true;
    if (const auto* commit = std::get_if<Commit>(&message)) {
        news = room.take(place, *commit);
    } else if (const auto* reveal = std::get_if<Reveal>(&message)) {
        news = room.take(place, *reveal);
    } else if (const auto* rematch = std::get_if<Rematch>(&message)) {
        news = room.take(place, *rematch);
    } else if (std::holds_alternative<Leave>(message)) {
        hang_up(peer, Closed{Farewell::SeatGone});
        room.vacate(place, Lapse::Left);
    } else {
        expel(peer, Farewell::Garbled, now);
        return;
    }
    if (news) publish(booking, now);
}

void RoomServer::seat(Peer peer, Bookings::iterator booking, int place, Millis now) {
    callers_[peer].code = booking->first;
    callers_[peer].seat = place;
    booking->second.peers[place] = peer;
    publish(booking, now);
}

RoomServer::Bookings::iterator RoomServer::find_room(const std::string& code, Millis now) {
    const auto booking = rooms_.find(code);
    if (booking == rooms_.end() || !booking->second.room.advance(now)) return booking;
    // The code may be a caller's own, and go with the caller.
    const std::string kept = booking->first;
    publish(booking, now);
    return rooms_.find(kept);
}

void RoomServer::publish(Bookings::iterator booking, Millis now) {
    Room& room = booking->second.room;
    const std::array farewells{room.farewell_for(0), room.farewell_for(1)};
    for (const int place : both_seats) {
        const std::optional<Peer> peer = booking->second.peers[place];
        if (!peer) continue;
        parcels_.push_back({*peer, encode(room.standing_for(place, now))});
        if (!farewells[place]) continue;
        hang_up(*peer, Closed{*farewells[place]});
        room.vacate(place, Lapse::Left);
    }
    if (!room.deserted()) return;
    rules_bytes_ -= room.terms().rules.size();
    count_down(rooms_from_, booking->second.opened_from);
    rooms_.erase(booking);
}

void RoomServer::expel(Peer peer, Farewell why, Millis now) {
    const auto booking = rooms_.find(callers_[peer].code);
    const int place = callers_[peer].seat;
    hang_up(peer, Closed{why});
    if (booking == rooms_.end()) return;
    booking->second.room.vacate(place, Lapse::Foul);
    publish(booking, now);
}

void RoomServer::hang_up(Peer peer, const Message& last) {
    parcels_.push_back({peer, encode(last), true});
    forget(peer);
}

void RoomServer::forget(Peer peer) {
    const Caller& caller = callers_[peer];
    if (const auto booking = rooms_.find(caller.code); booking != rooms_.end())
        booking->second.peers[caller.seat].reset();
    count_down(connections_from_, caller.address);
    callers_.erase(peer);
}

std::string RoomServer::fresh_code() const {
    while (true) {
        std::string code;
        // Bytes past the last whole run of letters would favour the first few.
        for (const std::uint8_t byte : entropy_())
            if (code.size() < room_code_length && byte < 256 - 256 % room_code_letters.size())
                code += room_code_letters[byte % room_code_letters.size()];
        if (is_room_code(code) && !rooms_.contains(code)) return code;
    }
}

}  // namespace sg::net
