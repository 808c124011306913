// Seeded randomness that gives the same draws with every standard library.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "core/range.hpp"

namespace sg {

// One seed feeds separate streams, so that visual effects never change a throw.
enum class Stream : std::uint8_t { Opponent, Cosmetic, SimulatedPlayer, Secret, Map, Loot, GiveAway };

class Rng {
public:
    Rng(std::uint64_t seed, Stream stream);

    // Returns a uniform integer from 0 to bound - 1, without modulo bias.
    int below(int bound);
    int within(Range range) { return range.low + below(range.size()); }
    // Returns a uniform number in [0, 1).
    double unit();
    bool percent(int chance) { return below(100) < chance; }
    // Returns a random index, with probability proportional to its weight. At least one weight must be
    // positive.
    int weighted(std::span<const int> weights);
    // std::shuffle gives different orders with different standard libraries.
    template <class Item>
    std::vector<Item> shuffled(std::vector<Item> items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
        return items;
    }

private:
    std::mt19937 engine_;
};

}  // namespace sg
