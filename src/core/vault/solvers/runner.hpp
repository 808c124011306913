// An exact solver for a secret that flees from each miss, with or without an alarm.
#pragma once

#include <vector>

#include "core/range.hpp"

namespace sg {

class RunnerTable {
public:
    // `trips` is 0 for no alarm.
    RunnerTable(Range range, int step, int trips);

    // Returns how many guesses perfect play needs at worst. `trips_left` is 0 only if there is no alarm.
    int needs(Range open, int trips_left) const;

private:
    // For each lowest number, the highest that a given count of guesses can search to. Numbers count from 0.
    using Reach = std::vector<int>;

    Range range_;
    // Indexed by trips left, then by guesses, both from 1. The last Reach of each list covers the whole
    // range.
    std::vector<std::vector<Reach>> reaches_;
};

}  // namespace sg
