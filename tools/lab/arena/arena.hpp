// The `arena` command: bots play each other, and are ranked as in the RoShamBo competitions.
#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <span>

#include "lab/arena/arena_entrants.hpp"

namespace sg::lab {

struct ArenaRules {
    int rounds = 1000;
    int matches = 3;  // of each pairing
    std::uint64_t seed = 1;
    double timeout_seconds = 5;  // for each reply of an external bot
};

// One entrant's mean net wins per match against one rival.
struct Pairing {
    std::string rival;
    double mean = 0;
    std::optional<double> standard_error;  // needs two matches
};

struct Standing {
    std::string id;
    std::string group;
    std::vector<Pairing> pairings;
    std::string forfeit;  // why it forfeited; empty if it did not

    // These need at least one pairing.
    double mean_return() const;
    const Pairing& worst() const;
    double exploitability() const;
    double aggregate() const { return mean_return() - exploitability(); }
};

Pairing pairing_of(std::string rival, std::span<const int> net_wins);

// The ranked entrants, best first. One that forfeits comes last, and its matches count for nobody.
std::vector<Standing> run_arena(const std::vector<Entrant>& entrants, const ArenaRules& rules,
                                std::ostream& progress);

}  // namespace sg::lab
