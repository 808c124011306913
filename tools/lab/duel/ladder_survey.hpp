// Plays each rival of the ladder against simulated players: one who knows its lesson, one who does not, and
// one who cycles.
#pragma once

#include <cstdint>
#include <string_view>

namespace sg::lab {

// The share of Showdown matches that each simulated player won, from 0 to 1.
struct RungFigures {
    double taught = 0;
    double untaught = 0;
};

RungFigures survey_lesson(std::string_view rival, int matches, std::uint64_t seed);
// Returns the share of matches won by the fixed cycle of up to three throws that does best against the rival.
double survey_cycles(std::string_view rival, int matches, std::uint64_t seed);

}  // namespace sg::lab
