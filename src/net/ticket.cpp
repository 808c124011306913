#include "net/ticket.hpp"

#include "core/versus/bout.hpp"

namespace sg::net {

bool Ticket::decided() const {
    return forfeit || winner_at(terms.format, score_after(rounds));
}

Ticket host_ticket(std::string name, Terms terms, const Entropy& entropy) {
    return {.player = {std::move(name), entropy()}, .token = entropy(), .terms = std::move(terms)};
}

Ticket guest_ticket(std::string name, std::string code, const Entropy& entropy) {
    return {
        .guest = true, .code = std::move(code), .player = {std::move(name), entropy()}, .token = entropy()};
}

Terms terms_of(const RuleSet& rules, Format format) {
    Terms terms{format, std::vector<std::uint16_t>(rules.gestures.size()), rules.source};
    for (const Victory& victory : rules.victories)
        terms.beats[index_of(victory.winner)] |= static_cast<std::uint16_t>(1U << index_of(victory.loser));
    return terms;
}

bool allows(const Terms& terms, Throw thrown) {
    return index_of(thrown) < std::ssize(terms.beats);
}

Exchange judged(const Terms& terms, Throw mine, Throw theirs) {
    if (mine == theirs) return {mine, theirs, Outcome::Draw};
    const bool won = (terms.beats[index_of(mine)] >> index_of(theirs) & 1) != 0;
    return {mine, theirs, won ? Outcome::Win : Outcome::Loss};
}

}  // namespace sg::net
