// The `skill` command: Laser's stats, round by round, as affixes come and go.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace sg::lab {

// The arguments as typed. The command checks them.
struct SkillRequest {
    std::string rounds = "10";
    std::vector<std::string> adds;  // ROUND:AFFIX:DURATION
    std::string seed = "1";
    std::string content;
};

// Throws std::runtime_error for a bad argument or file.
void print_skill(const SkillRequest& request, bool json, std::ostream& out);

}  // namespace sg::lab
