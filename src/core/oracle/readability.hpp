// How well the Oracle can read a player, and how that compares with the players of the study.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/duel/rule_set.hpp"

namespace sg {

struct Readability {
    static constexpr int fewest_ranked_rounds = 20;

    std::vector<float> hits;  // of an Oracle that meets the player as a stranger
    float hit_rate = 0;       // their mean
    // The percentage of the study's players who were easier to read over as many rounds. They played only
    // classic.
    std::optional<int> harder_than;
};

// For each round, the chance that this Oracle would have expected the throw, having seen those before it.
template <class Reader>
std::vector<float> hits_of(Reader reader, std::span<const Exchange> rounds) {
    std::vector<float> hits;
    hits.reserve(rounds.size());
    for (const Exchange throws : rounds) {
        hits.push_back(reader.chance_of_expecting(throws.player));
        reader.observe(throws);
    }
    return hits;
}

// `rounds` is oldest first. Only the last 300 count, which is as long as the study's games were.
Readability measure_readability(std::span<const Exchange> rounds, const SharedRules& rules);
// Smoothed for a chart, starting from `chance`.
std::vector<float> moving_hit_rate(std::span<const float> hits, float chance);

}  // namespace sg
