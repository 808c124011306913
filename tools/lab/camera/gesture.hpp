// The `gesture` command: reads the hand in each of some photographs.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "vision/search.hpp"

namespace sg::lab {

// rock, paper, scissors or none.
std::string_view gesture_name(const std::optional<vision::Hand>& hand);
// Prints nothing unless every file can be read. `landmarks` adds the joints to the JSON.
void print_gestures(const std::vector<std::string>& files, bool json, bool landmarks, std::ostream& out);

}  // namespace sg::lab
