// The `vault` command: many games by a simulated player.
#pragma once

#include <ostream>
#include <string>

namespace sg::lab {

// The arguments as typed. The command checks them.
struct VaultRequest {
    std::string range = "1-100";
    std::string attempts = "par";
    std::string player = "binary";
    std::string games = "10000";
    std::string seed = "1";
    std::string safe = "classic";
};

// Throws std::runtime_error for a bad argument.
void print_simulation(const VaultRequest& request, bool json, std::ostream& out);

}  // namespace sg::lab
