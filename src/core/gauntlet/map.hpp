// An act's branching map, and the enemies on it.
#pragma once

#include "core/gauntlet/fight/fight.hpp"
#include "core/rng.hpp"

namespace sg::gauntlet {

struct Node {
    Stop stop = Stop::Fight;
    int enemy = 0;          // only if `has_enemy`
    std::vector<int> next;  // reachable lanes on the next floor, ascending

    bool has_enemy() const { return stop <= Stop::Boss; }
    bool operator==(const Node&) const = default;
};

// Indexed by floor, then by lane. Every node can be reached, and no two paths cross.
using ActMap = std::vector<std::vector<Node>>;

ActMap draw_map(const Act& act, Rng& rng);
Foe foe_at(const Content& content, const Node& node, int floor, int tier);

}  // namespace sg::gauntlet
