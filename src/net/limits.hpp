// The sizes and times that both ends of the protocol rely on. docs/online.md states them.
#pragma once

#include <chrono>
#include <cstdint>

namespace sg::net {

// A length of time, or a moment on any steady clock.
using Millis = std::chrono::milliseconds;

inline constexpr std::uint16_t protocol_version = 2;
inline constexpr std::uint16_t default_port = 24747;

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = kilobyte * kilobyte;
inline constexpr std::size_t longest_name = 30;
inline constexpr std::size_t longest_version = 32;
inline constexpr std::size_t longest_rules = 64 * kilobyte;
inline constexpr std::size_t longest_message = longest_rules + 256;

// Unfinished handshakes at once. Connections that are being closed count too.
inline constexpr std::size_t most_handshakes = 256;
// Connections that have finished the handshake and have no seat yet.
inline constexpr std::size_t most_unseated = 256;
inline constexpr std::uint32_t longest_request = 8 * kilobyte;
// What one connection may send to a server, WebSocket's own frames included.
inline constexpr std::ptrdiff_t most_bytes_at_once = 128 * kilobyte;
inline constexpr std::ptrdiff_t bytes_a_second = 4 * kilobyte;
// What may wait to be sent to a peer that does not read.
inline constexpr std::size_t most_unsent_bytes = 128 * kilobyte;

// The static files that a server may offer.
inline constexpr std::size_t most_site_bytes = 128 * megabyte;
inline constexpr std::size_t most_site_files = 4096;
inline constexpr std::size_t most_downloads = 256;
inline constexpr std::ptrdiff_t downloads_per_origin = 32;
// A download is given the time that its size needs at this speed, plus `time_to_shake_hands`.
inline constexpr std::size_t slowest_bytes_a_second = 16 * kilobyte;

inline constexpr Millis time_to_shake_hands = std::chrono::seconds(5);
inline constexpr Millis time_to_enter = std::chrono::seconds(20);
inline constexpr Millis time_to_find_rival = std::chrono::minutes(15);
inline constexpr Millis time_to_throw = std::chrono::seconds(60);
inline constexpr Millis time_to_reveal = std::chrono::seconds(20);
// Also how long the result is kept for a player who was disconnected.
inline constexpr Millis time_to_rematch = std::chrono::minutes(5);
inline constexpr Millis ping_interval = std::chrono::seconds(1);
inline constexpr Millis time_to_notice_drop = std::chrono::seconds(8);
inline constexpr Millis time_to_rejoin = std::chrono::seconds(30);
inline constexpr Millis least_time_after_rejoin = std::chrono::seconds(10);
// An answer to a Ping that takes longer than this means that the line or the game had stalled.
inline constexpr Millis longest_round_trip = std::chrono::seconds(2);
// The most disconnections allowed in one round, and also the most stalls that give time back. Each pauses the
// timer, so a player could otherwise stall for ever.
inline constexpr int drops_a_round = 3;

// A rate limit: `burst` events at once, then one per `interval`.
struct Rate {
    int burst = 0;
    Millis interval{};
};

inline constexpr Rate message_rate{40, Millis(50)};
inline constexpr Rate wrong_code_rate{10, std::chrono::seconds(6)};

}  // namespace sg::net
