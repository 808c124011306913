// Replays the moves of a run under the rules of 0.1.0.
#pragma once

#include <deque>

#include "store/save/release_0_1/hero.hpp"

namespace sg::release_0_1 {

struct Node {
    std::string stop;
    int enemy = 0;
    std::vector<int> next;
};

struct State {
    int act = 0;
    std::vector<std::vector<Node>> map;
    std::vector<int> path;
    bool in_stop = false;  // in the fight or the vault at the end of `path`
    Hero hero;
    std::map<std::string, int> tally;
    std::deque<Offer> owed;  // the first is on screen
    std::string watched;     // two digits a round: the player's throw and the enemy's
};

// Throws a std::exception if the moves cannot be made, or if they end the run.
State replay(const Content& content, std::uint64_t seed, int tier, const std::string& moves);

}  // namespace sg::release_0_1
