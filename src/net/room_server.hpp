// The room server, without a socket or a clock: it is told what happened and when, and says what to send.
#pragma once

#include <map>
#include <unordered_map>
#include <utility>

#include "net/commitment.hpp"
#include "net/room.hpp"

namespace sg::net {

struct ServerLimits {
    // ENet has 4,095 connections, and some must be left for those who are arriving or being refused.
    static constexpr int most_rooms = 1900;

    int rooms = 1500;
    int per_address = 16;  // connections, and also rooms opened
    std::size_t rules_bytes = 16 * megabyte;

    int connections() const { return 2 * rooms + 128; }
};

struct OutgoingMessage {
    Peer to = 0;
    Bytes bytes;
    bool last = false;  // hang up after it
};

class RoomServer {
public:
    explicit RoomServer(ServerLimits limits = {}, Entropy entropy = system_entropy);

    void connect(Peer peer, std::uint32_t address, Millis now);
    void receive(Peer peer, std::string_view bytes, Millis now);
    void disconnect(Peer peer, Millis now);
    // Enforces the time limits. Call several times a second.
    void advance(Millis now);
    // Tells everyone, and refuses all who come later.
    void stop();

    std::vector<OutgoingMessage> take_outbox() { return std::exchange(outbox_, {}); }
    std::size_t room_count() const { return rooms_.size(); }

private:
    struct Client {
        std::uint32_t address = 0;
        Millis since{};
        Millis message_bucket{};  // when its rate has caught up with what it has sent
        bool greeted = false;
        std::string code;  // empty until seated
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
    // The room as it stands now, if it still does.
    Rooms::iterator find_room(const std::string& code, Millis now);
    // Sends the news, and clears the room away if it has ended.
    void publish(Rooms::iterator entry, Millis now);
    // A seat that it holds is given up, which forfeits.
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
    // By a hash of the address, so that it cannot grow.
    std::vector<Millis> guess_buckets_ = std::vector<Millis>(4096);
    std::size_t rules_bytes_ = 0;
    bool stopped_ = false;
    std::vector<OutgoingMessage> outbox_;
};

}  // namespace sg::net
