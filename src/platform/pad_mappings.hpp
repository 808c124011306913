// A player's own gamecontrollerdb.txt, for pads that SDL does not know.
#pragma once

#include <string_view>
#include <vector>

namespace sg {

// Lines for other platforms are passed over. Returns the numbers of those that are not mappings.
std::vector<int> add_pad_mappings(std::string_view text);

}  // namespace sg
