// A player's own gamecontrollerdb.txt, for pads that SDL does not know.
#pragma once

#include <string_view>
#include <vector>

namespace sg {

// Skips lines for other platforms. Returns the line numbers of invalid lines.
std::vector<int> add_pad_mappings(std::string_view text);

}  // namespace sg
