// The `history` command: saved rounds, with the salt and hash that prove each was fair.
#pragma once

#include <ostream>

#include "lab/profile/save_choice.hpp"

namespace sg::lab {

// Reads and prints a page at a time, so memory use is flat and a slow reader never keeps the save locked.
void print_history(ChosenSave& save, int last, bool json, std::ostream& out);

}  // namespace sg::lab
