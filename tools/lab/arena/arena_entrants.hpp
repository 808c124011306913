// Who plays in the arena: ids, groups and commands, turned into a line-up.
#pragma once

#include <string>
#include <vector>

#include "lab/duel/bot.hpp"

namespace sg::lab {

struct Entrant {
    std::string id;
    std::string group;    // built-in, sparring or external
    std::string kind;     // only for a sparring bot
    MakeOpponent make;    // empty for an external bot
    std::string command;  // only for an external bot
    bool ranked = false;
    bool in_field = false;  // every ranked entrant plays it
};

struct EntrantChoice {
    std::vector<std::string> bots;       // ids and groups
    std::vector<std::string> against;    // ids and groups; empty for a round robin
    std::vector<std::string> externals;  // COMMAND or NAME=COMMAND
};

// The built-in and sparring bots.
std::vector<Entrant> shipped_entrants();
// Throws std::invalid_argument for an unknown or repeated name, or if nobody has a rival.
std::vector<Entrant> line_up(const EntrantChoice& choice);

}  // namespace sg::lab
