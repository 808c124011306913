#include "net/codec.hpp"

#include <algorithm>

#include "net/wire.hpp"
#include "net/words.hpp"

namespace sg::net {
namespace {

// Each pair of gestures has exactly one winner.
bool is_tournament(const std::vector<std::uint16_t>& beats) {
    const int size = static_cast<int>(beats.size());
    if (size < RuleSet::fewest_gestures || size > RuleSet::most_gestures) return false;
    for (int one = 0; one < size; ++one) {
        if (beats[one] >> size != 0) return false;
        for (int other = 0; other <= one; ++other)
            if ((beats[one] >> other & 1) + (beats[other] >> one & 1) != (one == other ? 0 : 1)) return false;
    }
    return true;
}

bool sound(const Terms& terms) {
    return terms.format <= all_formats.back() && terms.rules.size() <= longest_rules &&
           is_tournament(terms.beats);
}

bool sound(const std::optional<Pairing>& pairing) {
    return !pairing || std::ranges::all_of(pairing->players, is_name, &Player::name);
}

bool sound(const std::optional<Forfeit>& forfeit) {
    return !forfeit || forfeit->lapse <= Lapse::Dropped;
}

bool sound(const Hello& hello) {
    return hello.version.size() <= longest_version &&
           std::ranges::all_of(hello.version, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

// clang-format off
bool sound(const Open& open) { return is_name(open.player.name) && sound(open.terms); }
bool sound(const Join& join) { return is_name(join.player.name) && is_room_code(join.code); }
bool sound(const OneOf<Rejoin, Opened> auto& message) { return is_room_code(message.code); }
bool sound(const OneOf<Commit, Reveal, Rematch, Leave> auto& /*message*/) { return true; }
bool sound(const Joined& joined) { return sound(joined.terms); }
bool sound(const Standing& standing) { return sound(standing.pairing) && sound(standing.forfeit); }
bool sound(const Closed& closed) { return closed.why <= Farewell::RivalDropped; }
// clang-format on

bool sound(const Ticket& ticket) {
    const Terms& terms = ticket.terms;
    const auto fits = [&](const Exchange& round) {
        return allows(terms, round.player) && allows(terms, round.machine) &&
               round == judged(terms, round.player, round.machine);
    };
    return ticket.seated && is_room_code(ticket.code) && is_name(ticket.player.name) && sound(terms) &&
           sound(ticket.pairing) && sound(ticket.forfeit) && std::ranges::all_of(ticket.rounds, fits) &&
           (!ticket.mine || allows(terms, ticket.mine->thrown));
}

template <std::size_t Place = 0>
std::optional<Message> decode_kind(std::size_t kind, std::string_view bytes) {
    if constexpr (Place == std::variant_size_v<Message>) {
        return std::nullopt;
    } else {
        if (kind != Place) return decode_kind<Place + 1>(kind, bytes);
        std::variant_alternative_t<Place, Message> message;
        if (!take(bytes, message) || !sound(message)) return std::nullopt;
        if (!bytes.empty() && !std::same_as<decltype(message), Hello>) return std::nullopt;
        return message;
    }
}

}  // namespace

Bytes encode(const Message& message) {
    const auto kind = static_cast<std::uint8_t>(message.index());
    return std::visit([kind](const auto& body) { return written(kind, body); }, message);
}

std::optional<Message> decode(std::string_view bytes) {
    std::uint8_t kind = 0;
    if (bytes.size() > longest_message || !take(bytes, kind)) return std::nullopt;
    return decode_kind(kind, bytes);
}

Bytes encode_ticket(const Ticket& ticket) {
    return written(protocol_version, ticket);
}

std::optional<Ticket> decode_ticket(std::string_view bytes) {
    std::uint16_t protocol = 0;
    Ticket ticket;
    if (!take(bytes, protocol) || protocol != protocol_version || !take(bytes, ticket) || !bytes.empty() ||
        !sound(ticket))
        return std::nullopt;
    return ticket;
}

}  // namespace sg::net
