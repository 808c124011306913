// The `gauntlet` command: whole runs by a simulated player, or the replay of one.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace sg::lab {

// The arguments as typed. The command checks them.
struct GauntletRequest {
    std::string player = "reader";
    std::string runs = "1000";
    std::string seed = "1";
    std::string tier = "0";
    std::string draft = "good";
    std::string oracle = "bait";
    std::string slips = "0";
    std::vector<std::string> bans;
    bool ban_table = false;
    std::string content;
    std::string record;
    std::string replay;
    std::string glove;  // the first, if empty
    std::string always;
    std::string never;
    bool relic_table = false;
    bool catalogue = false;
};

// Throws std::runtime_error for a bad argument or file.
void run_gauntlet(const GauntletRequest& request, bool json, std::ostream& out);

}  // namespace sg::lab
