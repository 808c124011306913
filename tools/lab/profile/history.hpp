// The `history` command: saved rounds, with the salt and hash that prove each was fair.
#pragma once

#include <ostream>

#include "lab/profile/save_choice.hpp"

namespace sg::lab {

void print_history(const SaveChoice& choice, int last, bool json, std::ostream& out);

}  // namespace sg::lab
