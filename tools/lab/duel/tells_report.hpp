// Runs the Tells page's test on recorded games.
#pragma once

#include <filesystem>
#include <iosfwd>

namespace sg::lab {

// Each game is taken as a new player, who looks after every round.
void print_tells(const std::filesystem::path& csv, bool json, std::ostream& out);

}  // namespace sg::lab
