// The Ticket: what a player saves in order to rejoin a room, including the moves already committed.
#pragma once

#include "net/commitment.hpp"

namespace sg::net {

struct Ticket {
    bool guest = false;
    bool seated = false;
    std::string code;
    Player player;
    Secret token{};
    Terms terms;

    std::optional<Pairing> pairing;
    std::vector<Exchange> rounds;  // this player's throw first
    std::optional<Opening> mine;   // this player's throw and nonce for the current round
    std::optional<Digest> theirs;
    std::optional<Forfeit> forfeit;
    bool wants_rematch = false;

    int seat() const { return guest ? 1 : 0; }
    Turn turn() const { return {pairing ? pairing->match : 0, static_cast<std::uint32_t>(rounds.size())}; }
    bool decided() const;
    bool playing() const { return pairing && !decided(); }
    bool operator==(const Ticket&) const = default;
};

Ticket host_ticket(std::string name, Terms terms, const Entropy& entropy = system_entropy);
Ticket guest_ticket(std::string name, std::string code, const Entropy& entropy = system_entropy);

Terms terms_of(const RuleSet& rules, Format format);
bool allows(const Terms& terms, Throw thrown);
Exchange judged(const Terms& terms, Throw mine, Throw theirs);

}  // namespace sg::net
