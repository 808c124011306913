// Loads a player's own gamecontrollerdb.txt, for pads that SDL does not know.
#pragma once

#include <string_view>
#include <vector>

namespace sg {

// Gives the mappings to SDL, skipping those for other platforms. Returns the numbers of the invalid lines.
std::vector<int> add_pad_mappings(std::string_view text);

}  // namespace sg
