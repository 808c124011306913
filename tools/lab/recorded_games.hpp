// Games that people played, read from a CSV file with a row for each round.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/duel/throw.hpp"

namespace sg::lab {

inline constexpr std::size_t largest_recording_mb = 64;

// Oldest round first.
using RecordedGame = std::vector<Exchange>;

// The header names the columns game, player, opponent and, if the rows are not in order, round.
// Throws std::runtime_error, naming the file, the line and the reason, for what it cannot read.
std::vector<RecordedGame> read_recorded_games(const std::filesystem::path& path);
// The same for UTF-8 text with \n line ends; `file` is only for messages.
std::vector<RecordedGame> parse_recorded_games(std::string_view text, const std::string& file);

}  // namespace sg::lab
