// The law of a safe: how it answers a guess, and what a miss costs. A hit is always announced at once.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/range.hpp"

namespace sg {

// The default law is the classic one. `solver_refusal` says which values and combinations can be played.
struct Law {
    int lies = 0;       // how many answers may be false
    int trips = 0;      // a guess that is too high trips the alarm, and this many trips lose; 0 for no alarm
    bool echo = false;  // each "higher" or "lower" arrives one guess late
    bool toll = false;  // a miss costs its own number in coins, and attempts are not limited
    int flight = 0;     // each miss moves the secret away from the guess, by this percentage of the range

    constexpr bool classic() const { return *this == Law{}; }
    // Returns how many numbers the secret moves after a miss.
    constexpr int step(Range range) const {
        return flight == 0 ? 0 : std::max(1, range.size() * flight / 100);
    }
    // Costs are in coins under a toll, and otherwise in attempts.
    constexpr int cost_of_miss(int guess) const { return toll ? guess : 1; }
    constexpr int cost_of_hit() const { return toll ? 0 : 1; }
    bool operator==(const Law&) const = default;
};

// A timeout costs one attempt, or one coin under a toll.
inline constexpr int cost_of_timeout = 1;

struct NamedSafe {
    std::string_view id;
    Law law;
};

// Saves refer to these laws by id, so a released row must not change.
inline constexpr auto named_safes = std::to_array<NamedSafe>({
    {"classic", {}},
    {"liar", {.lies = 1}},
    {"alarm", {.trips = 3}},
    {"echo", {.echo = true}},
    {"toll", {.toll = true}},
    {"runner", {.flight = 10}},
});

constexpr std::optional<Law> law_named(std::string_view id) {
    for (const NamedSafe& safe : named_safes)
        if (safe.id == id) return safe.law;
    return std::nullopt;
}

inline constexpr Law liar_law = *law_named("liar");

// Returns the id of a named safe. Any other law is written as its parts, such as "trips=2 flight=10".
std::string id_of(const Law& law);
// Reads what `id_of` writes. Returns nothing for any other text.
std::optional<Law> parse_law(std::string_view id);

}  // namespace sg
