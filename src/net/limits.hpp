// The sizes and times that both ends of the protocol rely on. docs/online.md states them.
#pragma once

#include <chrono>
#include <cstdint>

namespace sg::net {

// A length of time, or a moment on any steady clock.
using Millis = std::chrono::milliseconds;

inline constexpr std::uint16_t protocol_version = 1;
inline constexpr std::uint16_t default_port = 24747;

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = kilobyte * kilobyte;
inline constexpr std::size_t longest_name = 30;
inline constexpr std::size_t longest_version = 32;
inline constexpr std::size_t longest_rules = 64 * kilobyte;
inline constexpr std::size_t longest_message = longest_rules + 256;

inline constexpr Millis time_to_enter = std::chrono::seconds(20);
inline constexpr Millis time_to_find_rival = std::chrono::minutes(15);
inline constexpr Millis time_to_throw = std::chrono::seconds(60);
// Much longer than `time_to_notice_drop`, so that a disconnected player is not treated as a cheat.
inline constexpr Millis time_to_reveal = std::chrono::seconds(20);
inline constexpr Millis time_to_rematch = std::chrono::minutes(5);
inline constexpr Millis time_to_notice_drop = std::chrono::seconds(8);
inline constexpr Millis time_to_rejoin = std::chrono::seconds(30);
inline constexpr Millis least_time_after_rejoin = std::chrono::seconds(10);
// The most disconnections allowed in one round. Each pauses the timer, so a player could otherwise stall for
// ever.
inline constexpr int drops_a_round = 3;

// A rate limit: `burst` events at once, then one per `interval`.
struct Rate {
    int burst = 0;
    Millis interval{};
};

inline constexpr Rate message_rate{40, Millis(50)};
inline constexpr Rate wrong_code_rate{10, std::chrono::seconds(6)};

}  // namespace sg::net
