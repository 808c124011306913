// The `stats` command: a profile's totals, as tables or JSON.
#pragma once

#include <ostream>

#include "lab/profile/save_choice.hpp"

namespace sg::lab {

void print_stats(ChosenSave& chosen, bool json, std::ostream& out);

}  // namespace sg::lab
