// A run of Gauntlet as a text file: the lines "seed N tier N" and "rules N glove ID", then one move a line.
#pragma once

#include <filesystem>

#include "core/gauntlet/run.hpp"

namespace sg::lab {

// Both functions throw std::runtime_error: "FILE: cause", or "FILE:LINE: reason".
void record_run(const gauntlet::Content& content, const std::filesystem::path& file,
                const gauntlet::RunSetup& setup, std::span<const gauntlet::Move> moves);
// Returns the state of the run after its last move.
gauntlet::RunView replay_run(const gauntlet::Content& content, const std::filesystem::path& file);

}  // namespace sg::lab
