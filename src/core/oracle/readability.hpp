// How well the Oracle predicts a player, compared with the players of the study.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/duel/rule_set.hpp"

namespace sg {

struct Readability {
    static constexpr int fewest_ranked_rounds = 20;

    // For each round, the chance that an Oracle with no earlier memory predicted the throw.
    std::vector<float> hits;
    float hit_rate = 0;  // mean of `hits`
    // The percentage of the study's players who were easier to predict over the same number of rounds. Only
    // for the classic rules.
    std::optional<int> harder_than;
};

// Returns, for each round, the chance that `reader` would have predicted the throw from the earlier rounds.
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

// Measures how predictable the player is. `rounds` is oldest first. Only the last 300 are used, which is the
// length of the study's games.
Readability measure_readability(std::span<const Exchange> rounds, const SharedRules& rules);
// Returns a moving average of `hits` for a chart, starting from `chance`.
std::vector<float> moving_hit_rate(std::span<const float> hits, float chance);

}  // namespace sg
