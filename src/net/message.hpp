// The messages between a player and a room server.
#pragma once

#include <variant>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "net/limits.hpp"

namespace sg::net {

using Bytes = std::string;
using Secret = std::array<std::uint8_t, 16>;
using Digest = std::array<std::uint8_t, 32>;
// A connection's id. Ids are never reused.
using Peer = std::uint64_t;
// Where a connection comes from. The limits by address compare origins, and never look inside one.
using Origin = std::string;

// A room's format and rules. The server judges rounds with `beats` and never parses `rules`. The guest checks
// that the two agree.
struct Terms {
    Format format = Format::BestOf3;
    std::vector<std::uint16_t> beats;  // for each gesture, a bit mask of the gestures that it beats
    std::string rules;                 // the rule set's source text

    bool operator==(const Terms&) const = default;
};

struct Player {
    std::string name;
    Secret share{};  // this player's random contribution to the room's match ids

    bool operator==(const Player&) const = default;
};

struct Pairing {
    std::uint32_t match = 1;  // goes up by one with each rematch
    std::array<Player, 2> players;

    bool operator==(const Pairing&) const = default;
};

// The throw and nonce that a commitment was made from.
struct Opening {
    Throw thrown = Throw::Rock;
    Secret nonce{};

    bool operator==(const Opening&) const = default;
};

struct Turn {
    std::uint32_t match = 0;
    std::uint32_t round = 0;  // the number of rounds already played

    bool operator==(const Turn&) const = default;
};

enum class ForfeitReason : std::uint8_t { Slow, Withheld, Foul, Left, Dropped };

struct Forfeit {
    bool by_rival = false;
    ForfeitReason cause = ForfeitReason::Slow;

    bool operator==(const Forfeit&) const = default;
};

enum class DisconnectReason : std::uint8_t {
    Busy,
    Crowded,
    NoRoom,
    RoomFull,
    Guessing,
    SeatGone,
    Replaced,
    TooFast,
    Garbled,
    Idle,
    Stopped,
    RivalFoul,
    RivalLeft,
    RivalDropped,
    Silent,
    Interrupted,
    NotAServer,
};

// A player's first message, and also the server's only reply to a different protocol version. Its layout must
// never change; later versions may only append to it.
struct Hello {
    std::uint16_t protocol = protocol_version;
    std::string version = SG_VERSION;

    bool operator==(const Hello&) const = default;
};

// Messages from a player. `token` is a secret that the player picks, and presents later to rejoin.

struct Open {
    Player player;
    Secret token{};
    Terms terms;

    bool operator==(const Open&) const = default;
};

struct Join {
    Player player;
    Secret token{};
    std::string code;

    bool operator==(const Join&) const = default;
};

struct Rejoin {
    Secret token{};
    std::string code;

    bool operator==(const Rejoin&) const = default;
};

struct Commit {
    Turn turn;
    Digest digest{};

    bool operator==(const Commit&) const = default;
};

struct Reveal {
    Turn turn;
    Opening opening;

    bool operator==(const Reveal&) const = default;
};

struct Rematch {
    std::uint32_t after = 0;

    bool operator==(const Rematch&) const = default;
};

// Gives up the seat. It is also the answer to Closed, once the result is saved.
struct Leave {
    bool operator==(const Leave&) const = default;
};

// The answer to a Ping. It comes after every move that the player made before the Ping arrived.
struct Pong {
    bool operator==(const Pong&) const = default;
};

// Messages from the server.

struct Opened {
    std::string code;

    bool operator==(const Opened&) const = default;
};

struct Joined {
    Terms terms;

    bool operator==(const Joined&) const = default;
};

// The state of the room that one seat may see, sent after each change. It is also enough for a player who
// rejoins, because a seat is never more than one round behind.
struct RoomState {
    std::optional<Pairing> pairing;  // none until there is a guest
    std::uint32_t rounds = 0;
    std::optional<Opening> rival_opening;  // from the last round played
    std::optional<Digest> rival_commitment;
    std::optional<Forfeit> forfeit;
    bool rival_wants_rematch = false;
    bool rival_away = false;
    std::uint32_t ms_left = 0;  // time left for the rival to reconnect, or else for the current step

    bool operator==(const RoomState&) const = default;
};

struct Closed {
    DisconnectReason why = DisconnectReason::Stopped;

    bool operator==(const Closed&) const = default;
};

// The heartbeat. Each seated player has at most one unanswered.
struct Ping {
    std::uint32_t ms_left = 0;        // as in RoomState
    std::uint32_t round_trip_ms = 0;  // of the previous Ping

    bool operator==(const Ping&) const = default;
};

// A message's first byte is its index in this variant.
using Message = std::variant<Hello, Open, Join, Rejoin, Commit, Reveal, Rematch, Leave, Opened, Joined,
                             RoomState, Closed, Ping, Pong>;

}  // namespace sg::net
