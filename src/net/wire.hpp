// How values are laid out as bytes: numbers big-endian, a count before a list, a flag before an optional.
#pragma once

#include <concepts>
#include <tuple>

#include "net/ticket.hpp"

namespace sg::net {

template <class T, class... Kinds>
concept OneOf = (std::same_as<std::remove_const_t<T>, Kinds> || ...);

// The fields of each record, in their order on the wire.
// clang-format off
auto fields(OneOf<Terms> auto& it) { return std::tie(it.format, it.beats, it.rules); }
auto fields(OneOf<Player> auto& it) { return std::tie(it.name, it.share); }
auto fields(OneOf<Pairing> auto& it) { return std::tie(it.match, it.players); }
auto fields(OneOf<Opening> auto& it) { return std::tie(it.thrown, it.nonce); }
auto fields(OneOf<Turn> auto& it) { return std::tie(it.match, it.round); }
auto fields(OneOf<Forfeit> auto& it) { return std::tie(it.by_rival, it.cause); }
auto fields(OneOf<Exchange> auto& it) { return std::tie(it.player, it.machine, it.result); }
auto fields(OneOf<Hello> auto& it) { return std::tie(it.protocol, it.version); }
auto fields(OneOf<Open> auto& it) { return std::tie(it.player, it.token, it.terms); }
auto fields(OneOf<Join> auto& it) { return std::tie(it.player, it.token, it.code); }
auto fields(OneOf<Rejoin> auto& it) { return std::tie(it.token, it.code); }
auto fields(OneOf<Commit> auto& it) { return std::tie(it.turn, it.digest); }
auto fields(OneOf<Reveal> auto& it) { return std::tie(it.turn, it.opening); }
auto fields(OneOf<Rematch> auto& it) { return std::tie(it.after); }
auto fields(OneOf<Leave, Pong> auto& /*it*/) { return std::tie(); }
auto fields(OneOf<Opened> auto& it) { return std::tie(it.code); }
auto fields(OneOf<Joined> auto& it) { return std::tie(it.terms); }
auto fields(OneOf<Closed> auto& it) { return std::tie(it.why); }
auto fields(OneOf<Ping> auto& it) { return std::tie(it.ms_left, it.round_trip_ms); }
// clang-format on
auto fields(OneOf<RoomState> auto& it) {
    return std::tie(it.pairing, it.rounds, it.rival_opening, it.rival_commitment, it.forfeit,
                    it.rival_wants_rematch, it.rival_away, it.ms_left);
}
auto fields(OneOf<Ticket> auto& it) {
    return std::tie(it.guest, it.seated, it.code, it.player, it.token, it.terms, it.pairing, it.rounds,
                    it.mine, it.theirs, it.forfeit, it.wants_rematch);
}

template <class T>
concept Number = std::integral<T> || std::is_enum_v<T>;
template <class T>
concept List = requires(T list) { list.resize(0); };
template <class T>
concept Optional = requires(T optional) { optional.has_value(); };

template <class T>
void put(Bytes& bytes, const T& value) {
    if constexpr (Number<T>) {
        for (std::size_t left = sizeof(T); left > 0; --left)
            bytes += static_cast<char>(static_cast<std::uint32_t>(value) >> (8 * (left - 1)));
    } else if constexpr (Optional<T>) {
        put(bytes, value.has_value());
        if (value) put(bytes, *value);
    } else if constexpr (requires { value.size(); }) {
        if constexpr (List<T>) put(bytes, static_cast<std::uint32_t>(value.size()));
        for (const auto& item : value) put(bytes, item);
    } else {
        std::apply([&](const auto&... field) { (put(bytes, field), ...); }, fields(value));
    }
}

template <class... Values>
Bytes serialized(const Values&... values) {
    Bytes bytes;
    (put(bytes, values), ...);
    return bytes;
}

template <Number T>
bool take_number(std::string_view& bytes, T& value) {
    if (bytes.size() < sizeof(T)) return false;
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(0, sizeof(T)))
        number = number << 8U | static_cast<std::uint8_t>(byte);
    bytes.remove_prefix(sizeof(T));
    value = static_cast<T>(number);
    return !std::same_as<T, bool> || number <= 1;
}

// Reads a value from the front of `bytes` and removes it. Returns false if the bytes are invalid.
template <class T>
bool take(std::string_view& bytes, T& value) {
    if constexpr (Number<T>) {
        return take_number(bytes, value);
    } else if constexpr (Optional<T>) {
        bool present = false;
        if (!take(bytes, present)) return false;
        if (present) value = typename T::value_type{};
        return !present || take(bytes, *value);
    } else if constexpr (requires { value.size(); }) {
        if constexpr (List<T>) {
            std::uint32_t count = 0;
            if (!take(bytes, count) || count > bytes.size()) return false;
            value.resize(count);
        }
        bool whole = true;
        for (auto& item : value) whole = whole && take(bytes, item);
        return whole;
    } else {
        return std::apply([&](auto&... field) { return (take(bytes, field) && ...); }, fields(value));
    }
}

}  // namespace sg::net
