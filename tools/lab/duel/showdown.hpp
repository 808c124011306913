// The `showdown` command: how often each kind of player wins a Showdown against the Oracle.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace sg::lab {

// Each of `recordings` is a CSV file in the format of `replay`, and adds a row.
void print_showdown(const std::vector<std::string>& recordings, int series, std::uint64_t seed, bool json,
                    std::ostream& out);

}  // namespace sg::lab
