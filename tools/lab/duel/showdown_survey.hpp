// Simulated and recorded players in Showdowns against the Oracle, to measure the wager.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lab/duel/recorded_games.hpp"

namespace sg::lab {

// These players see only what a person sees: the past throws and the stake.
enum class Gambler : std::uint8_t {
    Baiter,     // shows a pattern until the raise, beats the answer to it, and then shows another pattern
    FixedTrap,  // throws rock until the raise, and then scissors
    Uniform,
};

// The Oracle remembers the player through a series of this many matches.
inline constexpr int showdowns_in_series = 8;

struct ShowdownTally {
    int matches = 0;
    int won = 0;  // by the player

    double percent() const { return matches == 0 ? 0 : 100.0 * won / matches; }
};

struct ShowdownFigures {
    std::array<ShowdownTally, showdowns_in_series> by_match;  // the first is against an Oracle with no memory
    ShowdownTally overall;
};

ShowdownFigures survey_showdowns(Gambler gambler, int series, std::uint64_t seed);
// Cuts each game into one series. As in `replay`, the Oracle learns from both recorded throws.
ShowdownFigures replay_showdowns(const std::vector<RecordedGame>& games, std::uint64_t seed);

}  // namespace sg::lab
