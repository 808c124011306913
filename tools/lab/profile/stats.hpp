// The `stats` command: a save's records for people and for scripts.
#pragma once

#include <ostream>

#include "lab/profile/save_choice.hpp"

namespace sg::lab {

void print_stats(ChosenSave& chosen, bool json, std::ostream& out);

}  // namespace sg::lab
