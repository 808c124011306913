// How often the Oracle predicted the people in a study of human play, for games of several lengths.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace sg::prediction {

inline constexpr std::array ranked_lengths{20, 35, 50, 75, 100, 150, 200, 300};

// The hit rates at percentiles 0, 5, 10, ..., 100.
using PercentileRow = std::array<float, 21>;
// One row for each of `ranked_lengths`.
using Percentiles = std::array<PercentileRow, ranked_lengths.size()>;

std::string percentile_row_name(std::size_t row);
// Parses the format of percentiles.txt. Throws std::invalid_argument if a row is missing or has the wrong
// length.
Percentiles parse_percentiles(std::string_view text);
// Returns the table in assets/oracle/percentiles.txt.
const Percentiles& shipped_percentiles();

// Returns the percentage of the study's players who had a higher hit rate over the same number of rounds.
int percent_easier(const Percentiles& table, int rounds, float hit_rate);

}  // namespace sg::prediction
