// The room server's logic, with no socket or clock. It takes events with their times, and queues messages to
// send.
#pragma once

#include <map>
#include <unordered_map>
#include <utility>

#include "net/commitment.hpp"
#include "net/room.hpp"

namespace sg::net {

struct ServerLimits {
    // ENet allows 4,095 connections, and some must stay free for clients that are joining or being refused.
    static constexpr int most_rooms = 1900;

    int rooms = 1500;
    int per_address = 16;  // most connections from one address, and also most rooms opened by it
    std::size_t rules_bytes = 16 * megabyte;

    int connections() const { return 2 * rooms + 128; }
};

struct OutgoingMessage {
    Peer to = 0;
    Bytes bytes;
    bool last = false;  // disconnect after sending
};

class RoomServer {
public:
    explicit RoomServer(ServerLimits limits = {}, Entropy entropy = system_entropy);

    void connect(Peer peer, std::uint32_t address, Millis now);
    void receive(Peer peer, std::string_view bytes, Millis now);
    void disconnect(Peer peer, Millis now);
    // Enforces the time limits. Call several times a second.
    void advance(Millis now);
    // Disconnects every client with a reason, and refuses new ones.
    void stop();

    std::vector<OutgoingMessage> take_outbox() { return std::exchange(outbox_, {}); }
    std::size_t room_count() const { return rooms_.size(); }

private:
    struct Client {
        std::uint32_t address = 0;
        Millis since{};
        Millis message_bucket{};  // rate limiter: the time at which its full burst is available again
        bool greeted = false;
        std::string code;  // room code; empty until seated
        int seat = 0;
    };
    struct RoomEntry {
        Room room;
        std::uint32_t opened_from = 0;
        std::array<std::optional<Peer>, 2> peers;
    };
    using Rooms = std::map<std::string, RoomEntry>;
    using Counts = std::unordered_map<std::uint32_t, int>;

    void greet(Peer peer, const Hello& hello);
    void open(Peer peer, const Open& request, Millis now);
    void join(Peer peer, const Join& request, Millis now);
    void rejoin(Peer peer, const Rejoin& request, Millis now);
    void play(Peer peer, const Message& message, Millis now);
    void seat(Peer peer, Rooms::iterator entry, int place, Millis now);
    // Advances the room's timer and returns the room, or `end()` if it does not exist or has just ended.
    Rooms::iterator find_room(const std::string& code, Millis now);
    // Sends the room's state to its players, and deletes the room if it has ended.
    void publish(Rooms::iterator entry, Millis now);
    // Disconnects a client that broke the rules. It forfeits any match in progress.
    void expel(Peer peer, DisconnectReason why, Millis now);
    void hang_up(Peer peer, const Message& last);
    void forget(Peer peer);
    std::string fresh_code() const;

    ServerLimits limits_;
    Entropy entropy_;
    std::unordered_map<Peer, Client> clients_;
    Rooms rooms_;
    Counts connections_from_;
    Counts rooms_from_;
    // Rate limiters for wrong room codes, indexed by a hash of the address so that memory is bounded.
    std::vector<Millis> guess_buckets_ = std::vector<Millis>(4096);
    std::size_t rules_bytes_ = 0;
    bool stopped_ = false;
    std::vector<OutgoingMessage> outbox_;
};

}  // namespace sg::net
