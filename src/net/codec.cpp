#include "net/codec.hpp"

#include <algorithm>

#include "net/typed_input.hpp"
#include "net/wire.hpp"

namespace sg::net {
namespace {

// True if each pair of gestures has exactly one winner.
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

bool is_valid(const Terms& terms) {
    return terms.format <= couch_formats.back() && terms.rules.size() <= longest_rules &&
           is_tournament(terms.beats);
}

bool is_valid(const std::optional<Pairing>& pairing) {
    return !pairing || std::ranges::all_of(pairing->players, is_name, &Player::name);
}

bool is_valid(const std::optional<Forfeit>& forfeit) {
    return !forfeit || forfeit->cause <= ForfeitReason::Dropped;
}

bool is_valid(const Hello& hello) {
    return hello.version.size() <= longest_version &&
           std::ranges::all_of(hello.version, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

// clang-format off
bool is_valid(const Open& open) { return is_name(open.player.name) && is_valid(open.terms); }
bool is_valid(const Join& join) { return is_name(join.player.name) && is_room_code(join.code); }
bool is_valid(const OneOf<Rejoin, Opened> auto& message) { return is_room_code(message.code); }
bool is_valid(const OneOf<Commit, Reveal, Rematch, Leave, Ping, Pong> auto& /*message*/) { return true; }
bool is_valid(const Joined& joined) { return is_valid(joined.terms); }
bool is_valid(const RoomState& room_state) { return is_valid(room_state.pairing) && is_valid(room_state.forfeit); }
bool is_valid(const Closed& closed) { return closed.why <= DisconnectReason::NotAServer; }
// clang-format on

bool is_valid(const Ticket& ticket) {
    const Terms& terms = ticket.terms;
    const auto fits = [&](const Exchange& round) {
        return allows(terms, round.player) && allows(terms, round.machine) &&
               round == judged(terms, round.player, round.machine);
    };
    return ticket.seated && is_room_code(ticket.code) && is_name(ticket.player.name) && is_valid(terms) &&
           is_valid(ticket.pairing) && is_valid(ticket.forfeit) && std::ranges::all_of(ticket.rounds, fits) &&
           (!ticket.mine || allows(terms, ticket.mine->thrown));
}

template <std::size_t Place = 0>
std::optional<Message> decode_kind(std::size_t kind, std::string_view bytes) {
    if constexpr (Place == std::variant_size_v<Message>) {
        return std::nullopt;
    } else {
        if (kind != Place) return decode_kind<Place + 1>(kind, bytes);
        std::variant_alternative_t<Place, Message> message;
        if (!take(bytes, message) || !is_valid(message)) return std::nullopt;
        if (!bytes.empty() && !std::same_as<decltype(message), Hello>) return std::nullopt;
        return message;
    }
}

}  // namespace

Bytes encode(const Message& message) {
    const auto kind = static_cast<std::uint8_t>(message.index());
    return std::visit([kind](const auto& body) { return serialized(kind, body); }, message);
}

std::optional<Message> decode(std::string_view bytes) {
    std::uint8_t kind = 0;
    if (bytes.size() > longest_message || !take(bytes, kind)) return std::nullopt;
    return decode_kind(kind, bytes);
}

Bytes encode_ticket(const Ticket& ticket) {
    return serialized(protocol_version, ticket);
}

std::optional<Ticket> decode_ticket(std::string_view bytes) {
    std::uint16_t protocol = 0;
    Ticket ticket;
    if (!take(bytes, protocol) || protocol != protocol_version || !take(bytes, ticket) || !bytes.empty() ||
        !is_valid(ticket))
        return std::nullopt;
    return ticket;
}

}  // namespace sg::net
