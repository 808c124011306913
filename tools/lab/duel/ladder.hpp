// The `ladder` command: a table of how often each rival is beaten, with its lesson and without.
#pragma once

#include <cstdint>
#include <ostream>

namespace sg::lab {

// `matches` is the number of matches behind each figure.
void print_ladder(int matches, std::uint64_t seed, bool json, std::ostream& out);

}  // namespace sg::lab
