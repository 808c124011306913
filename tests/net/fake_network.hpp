// A room server and its clients, connected in memory and run on simulated time.
#pragma once

#include <list>

#include "core/rng.hpp"
#include "net/codec.hpp"
#include "net/room_client.hpp"
#include "net/room_server.hpp"

namespace sg::net {

using namespace std::chrono_literals;

// Any source but "faulty" reads as rock, paper and scissors.
inline SharedRules read_as_classic(const std::string& source) {
    return source == "faulty" ? nullptr : bare_classic_rules();
}

inline Terms classic_terms(std::string source = "classic") {
    Terms terms = terms_of(*bare_classic_rules(), Format::BestOf3);
    terms.rules = std::move(source);
    return terms;
}

inline Entropy seeded_entropy(Rng& rng) {
    return [&rng] {
        Secret secret{};
        for (std::uint8_t& byte : secret) byte = static_cast<std::uint8_t>(rng.below(256));
        return secret;
    };
}

// The game's own client, with a disk that answers at once.
struct HonestClient : RoomClient {
    using RoomClient::RoomClient;

    // The last part of the closing notice's id, or empty while the client is open.
    std::string ending() const { return closed() ? closed()->id.substr(closed()->id.rfind('.') + 1) : ""; }

    Peer peer = 0;
    bool disk_stalled = false;
};

class FakeNetwork {
    Rng rng_{1, Stream::Secret};

public:
    explicit FakeNetwork(const ServerLimits& limits = {}) : server(limits, entropy) {}
    FakeNetwork(const FakeNetwork&) = delete;

    Peer connect(std::uint32_t address = 1) {
        server.connect(++last_peer_, std::to_string(address), now);
        settle();
        return last_peer_;
    }

    // Opens a new connection, and sends Hello followed by `request`.
    Peer enter(const Message& request, std::uint32_t address = 1) {
        const Peer peer = connect(address);
        say(peer, Hello{});
        say(peer, request);
        return peer;
    }

    void say(Peer peer, const Message& message) { say_bytes(peer, encode(message)); }
    void say_bytes(Peer peer, std::string_view bytes) {
        server.receive(peer, bytes, now);
        settle();
    }

    HonestClient& arrive(Ticket ticket) {
        HonestClient& player = players_.emplace_back(std::move(ticket), read_as_classic, now, entropy);
        dial(player);
        return player;
    }
    HonestClient& host(Terms terms = classic_terms()) {
        return arrive(host_ticket("Ann", std::move(terms), entropy));
    }
    HonestClient& join(std::string code) { return arrive(guest_ticket("Bo", std::move(code), entropy)); }

    void dial(HonestClient& player) {
        server.connect(player.peer = ++last_peer_, "1", now);
        player.connect();
        settle();
    }

    void cut(HonestClient& player) {
        server.disconnect(std::exchange(player.peer, 0), now);
        player.disconnect(now);
        settle();
    }

    void pick(HonestClient& player, Throw thrown) {
        if (!player.pick(thrown)) throw std::logic_error("no throw was wanted");
        settle();
    }

    void wait(std::chrono::seconds time) {
        for (const Millis end = now + time; now < end;) {
            server.advance(now += 1s);
            settle();
            for (HonestClient& player : players_) player.advance(now);
        }
        settle();
    }

    void settle() {
        for (bool busy = true; busy;) {
            busy = deliver();
            for (HonestClient& player : players_) busy = collect(player) || busy;
        }
    }

    // The latest message of type `Kind` that the server sent to `peer`.
    template <class Kind>
    std::optional<Kind> last(Peer peer) {
        std::optional<Kind> found;
        for (const Message& message : heard[peer])
            if (const auto* each = std::get_if<Kind>(&message)) found = *each;
        return found;
    }

    std::optional<DisconnectReason> disconnect_reason(Peer peer) {
        const std::optional<Closed> closed = last<Closed>(peer);
        return closed ? std::optional(closed->why) : std::nullopt;
    }

    Entropy entropy = seeded_entropy(rng_);
    RoomServer server;
    Millis now = 1h;
    std::set<Peer> silent;  // scripted peers that do not answer the heartbeat
    std::map<Peer, std::vector<Message>> heard;
    std::map<Peer, std::vector<Message>> said;  // by honest players

private:
    bool deliver() {
        const std::vector<OutgoingMessage> outbox = server.take_outbox();
        for (const OutgoingMessage& outgoing : outbox) {
            heard[outgoing.to].push_back(decode(outgoing.bytes).value());
            const auto player = std::ranges::find(players_, outgoing.to, &HonestClient::peer);
            if (player != players_.end())
                player->receive(outgoing.bytes, now);
            else if (std::holds_alternative<Ping>(heard[outgoing.to].back()) && !silent.contains(outgoing.to))
                server.receive(outgoing.to, encode(Pong{}), now);
        }
        return !outbox.empty();
    }

    bool collect(HonestClient& player) {
        if (!player.disk_stalled)
            if (const std::optional<Ticket> ticket = player.take_unsaved())
                player.confirm_saved(decode_ticket(encode_ticket(*ticket)).value());
        const std::vector<Bytes> messages = player.take_messages();
        for (const Bytes& bytes : messages) {
            said[player.peer].push_back(decode(bytes).value());
            server.receive(player.peer, bytes, now);
        }
        return !messages.empty();
    }

    std::list<HonestClient> players_;
    Peer last_peer_ = 0;
};

}  // namespace sg::net
