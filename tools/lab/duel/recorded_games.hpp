// Games that people played, read from a CSV file with a row for each round.
#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "core/duel/throw.hpp"

namespace sg::lab {

// Oldest round first.
using RecordedGame = std::vector<Exchange>;

// The header names the columns game, player, opponent and, if the rows are not in order, round.
// Throws std::runtime_error, naming the file, the line and the reason, for what it cannot read.
std::vector<RecordedGame> read_recorded_games(const std::filesystem::path& path);

}  // namespace sg::lab
