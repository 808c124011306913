// Everything that a player and a room server say to each other.
#pragma once

#include <variant>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "net/limits.hpp"

namespace sg::net {

using Bytes = std::string;
using Secret = std::array<std::uint8_t, 16>;
using Digest = std::array<std::uint8_t, 32>;
// The number of a connection. None is used twice.
using Peer = std::uint64_t;

// What a room plays. The server judges by `beats` and never parses `rules`; a guest checks that they agree.
struct Terms {
    Format format = Format::BestOf3;
    std::vector<std::uint16_t> beats;  // for each gesture, a bit for each one that it beats
    std::string rules;                 // the rule set's source

    bool operator==(const Terms&) const = default;
};

struct Player {
    std::string name;
    Secret share{};  // random: this player's part of every match id in the room

    bool operator==(const Player&) const = default;
};

struct Pairing {
    std::uint32_t match = 1;  // counts on with each rematch
    std::array<Player, 2> players;

    bool operator==(const Pairing&) const = default;
};

// What opens a commitment.
struct Opening {
    Throw thrown = Throw::Rock;
    Secret nonce{};

    bool operator==(const Opening&) const = default;
};

struct Turn {
    std::uint32_t match = 0;
    std::uint32_t round = 0;  // how many have been played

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
};

// The first message of a player, and a server's whole answer to one of another protocol. Its bytes are the
// same in every version, and a later one may only add to their end.
struct Hello {
    std::uint16_t protocol = protocol_version;
    std::string version = SG_VERSION;

    bool operator==(const Hello&) const = default;
};

// From a player. The token is a secret of the player's choosing, with which to rejoin.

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

struct Leave {
    bool operator==(const Leave&) const = default;
};

// From the server.

struct Opened {
    std::string code;

    bool operator==(const Opened&) const = default;
};

struct Joined {
    Terms terms;

    bool operator==(const Joined&) const = default;
};

// All of a room that one seat may know, sent at each change. No seat can fall more than a round behind, so
// this is also all that a rejoining player needs.
struct RoomState {
    std::optional<Pairing> pairing;  // none until there is a guest
    std::uint32_t rounds = 0;
    std::optional<Opening> rival_opening;  // of the last round played
    std::optional<Digest> rival_commitment;
    std::optional<Forfeit> forfeit;
    bool rival_wants_rematch = false;
    bool rival_away = false;
    std::uint32_t ms_left = 0;  // for the rival to come back, or else for whatever is awaited

    bool operator==(const RoomState&) const = default;
};

struct Closed {
    DisconnectReason why = DisconnectReason::Stopped;

    bool operator==(const Closed&) const = default;
};

// A message's first byte is its place here.
using Message = std::variant<Hello, Open, Join, Rejoin, Commit, Reveal, Rematch, Leave, Opened, Joined,
                             RoomState, Closed>;

}  // namespace sg::net
