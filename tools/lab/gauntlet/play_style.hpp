// The kinds of simulated Gauntlet player. docs/commands.md describes each.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sg::lab {

struct PlayStyle {
    enum class Kind : std::uint8_t { Random, Rock, Cycle, Novice, Routine, Reader, Planner };

    Kind kind = Kind::Planner;
    bool drafts_well = true;
    bool baits = true;          // if false, it throws at random against an enemy that prophesies
    int slips = 0;              // the percent of rounds in which it throws at random
    std::optional<int> always;  // a relic that it takes whenever it can
    std::optional<int> never;   // a relic that it never takes
};

// Indexed by PlayStyle::Kind.
inline constexpr auto gauntlet_player_ids =
    std::to_array<std::string_view>({"random", "rock", "cycle", "novice", "routine", "reader", "planner"});

}  // namespace sg::lab
