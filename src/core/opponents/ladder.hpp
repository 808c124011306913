// The order of the Duel's rivals, and which of them a player may challenge.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

namespace sg {

// Lowest rung first. Dicey is left out, because no skill beats it.
inline constexpr auto ladder_ids =
    std::to_array<std::string_view>({"cycle", "copycat", "slugger", "learning", "boomerang", "frequency",
                                     "turncoat", "peacock", "hound", "double", "oracle"});

// Returns the rival's rung, counted from 1, or 0 if it is not on the ladder.
constexpr int rung_of(std::string_view id) {
    int rung = 0;
    for (const std::string_view rival : ladder_ids) {
        rung += 1;
        if (rival == id) return rung;
    }
    return 0;
}

// Returns the rival one rung higher. The top rung returns itself.
constexpr std::string_view rival_above(std::string_view id) {
    return id == ladder_ids.back() ? ladder_ids.back() : ladder_ids[rung_of(id)];
}

// True if the player holds every crown below the top one.
inline bool reached_top(std::span<const std::string> beaten) {
    return std::all_of(ladder_ids.begin(), ladder_ids.end() - 1,
                       [&](std::string_view id) { return std::ranges::count(beaten, id) > 0; });
}

// A crown opens its own rung and the next. This also holds for a crown won out of order, as in 0.1.0. The top
// rung needs every crown below it.
inline bool rung_is_open(std::string_view id, std::span<const std::string> beaten) {
    const int rung = rung_of(id);
    if (rung <= 1) return rung == 1;
    if (std::ranges::count(beaten, id) > 0) return true;
    return id == ladder_ids.back() ? reached_top(beaten)
                                   : std::ranges::count(beaten, ladder_ids[rung - 2]) > 0;
}

}  // namespace sg
