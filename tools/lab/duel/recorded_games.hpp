// Games that people played, read from a CSV file with a row for each round.
#pragma once

#include <cstddef>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include "core/duel/throw.hpp"

namespace sg::lab {

// Oldest round first.
using RecordedGame = std::vector<Exchange>;

struct Recording {
    std::vector<std::string> names;  // of each game, as the file spells it
    std::vector<RecordedGame> games;
};

// The columns are game, player, opponent and, if the rows are not in order, round. An exported
// duel_rounds.csv is also read; `notes` is told how many of its rounds were skipped for not being classic.
// Throws std::runtime_error, naming the file, the line and the reason.
Recording read_recording(const std::filesystem::path& path, std::ostream& notes = std::cerr);
std::vector<RecordedGame> read_recorded_games(const std::filesystem::path& path,
                                              std::ostream& notes = std::cerr);

}  // namespace sg::lab
