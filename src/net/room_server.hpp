// The room server's logic, with no socket or clock. It takes events with their times, and queues messages to
// send.
#pragma once

#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "net/commitment.hpp"
#include "net/room.hpp"

namespace sg::net {

struct ServerLimits {
    static constexpr int most_rooms = 1900;

    int rooms = 1500;
    int per_address = 16;  // for one origin: most players, most rooms opened, and most callers with no seat
    std::size_t rules_bytes = 16 * megabyte;
    // Set in a game that hosts: only the player with this token may open a room.
    std::optional<Secret> owner;

    // Returns the most sockets that a server with these limits holds.
    int sockets() const { return 2 * rooms + static_cast<int>(most_unseated + most_handshakes); }
};

struct OutgoingMessage {
    Peer to = 0;
    Bytes bytes;
    bool last = false;  // disconnect after sending
};

class RoomServer {
public:
    explicit RoomServer(ServerLimits limits = {}, Entropy entropy = system_entropy);

    void connect(Peer peer, const Origin& origin, Millis now);
    void receive(Peer peer, std::string_view bytes, Millis now);
    void disconnect(Peer peer, Millis now);
    // Sends the heartbeat and enforces the time limits. Call several times a second.
    void advance(Millis now);
    // Call after the server was frozen, so that no player who gave up on it forfeits.
    void excuse_everyone();
    // Disconnects every client with a reason, and refuses new ones.
    void stop();

    std::vector<OutgoingMessage> take_outbox() { return std::exchange(outbox_, {}); }
    std::size_t room_count() const { return rooms_.size(); }

private:
    struct Client {
        Origin origin;
        Millis since{};
        Millis message_bucket{};  // rate limiter: the time at which its full burst is available again
        bool greeted = false;
        std::string code;  // room code; empty until seated
        int seat = 0;
        std::optional<Millis> pinged_at;
        bool pong_due = false;
        Millis round_trip{};
    };
    struct RoomEntry {
        Room room;
        Origin opened_from;
        std::array<std::optional<Peer>, 2> peers;
    };
    using Rooms = std::map<std::string, RoomEntry>;
    using Counts = std::unordered_map<Origin, int>;

    void limit_unseated(const Origin& origin);
    void keep_in_touch(Peer peer, Millis now);
    void greet(Peer peer, const Hello& hello);
    void open(Peer peer, const Open& request, Millis now);
    void join(Peer peer, const Join& request, Millis now);
    void rejoin(Peer peer, const Rejoin& request, Millis now);
    void take_seat_back(Peer peer, Rooms::iterator entry, int place, Millis now);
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
    std::set<Peer> unseated_;  // oldest first
    Counts players_from_;
    Counts rooms_from_;
    // Rate limiters for wrong room codes, indexed by a hash of the origin so that memory is bounded.
    std::vector<Millis> guess_buckets_ = std::vector<Millis>(4096);
    std::size_t rules_bytes_ = 0;
    bool stopped_ = false;
    std::vector<OutgoingMessage> outbox_;
};

}  // namespace sg::net
