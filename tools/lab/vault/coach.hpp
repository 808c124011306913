// The `coach` command: the style and the review of one game.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace sg::lab {

// The arguments as typed. The command checks them.
struct CoachRequest {
    std::string range = "1-100";
    std::string secret;
    std::vector<std::string> guesses;
    std::string safe = "classic";
    std::string lie_on = "0";
};

// Throws std::runtime_error for a bad argument.
void print_coaching(const CoachRequest& request, bool json, std::ostream& out);

}  // namespace sg::lab
