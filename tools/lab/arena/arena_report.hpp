// The arena's results and its list of bots, as a table or JSON.
#pragma once

#include "lab/arena/arena.hpp"

namespace sg::lab {

void print_standings(const std::vector<Standing>& standings, const ArenaRules& rules, bool json,
                     std::ostream& out);
void print_entrants(const std::vector<Entrant>& entrants, bool json, std::ostream& out);

}  // namespace sg::lab
