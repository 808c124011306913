#include "core/oracle/readability.hpp"

#include <numeric>

#include "core/oracle/oracle.hpp"
#include "core/oracle/percentiles.hpp"

namespace sg {
namespace {

// The newest round's share of the chart's line.
constexpr float hit_rate_uptake = 0.06F;

}  // namespace

Readability measure_readability(std::span<const Exchange> rounds) {
    Readability result;
    Oracle reader;
    for (const Exchange throws :
         rounds.last(std::min<std::size_t>(rounds.size(), prediction::ranked_lengths.back()))) {
        result.hits.push_back(reader.chance_of_expecting(throws.player));
        reader.observe(throws);
    }
    const int count = static_cast<int>(result.hits.size());
    if (count < Readability::fewest_ranked_rounds) return result;
    const float rate =
        std::accumulate(result.hits.begin(), result.hits.end(), 0.0F) / static_cast<float>(count);
    result.harder_than = prediction::percent_easier(prediction::shipped_percentiles(), count, rate);
    return result;
}

std::vector<float> moving_hit_rate(std::span<const float> hits) {
    std::vector<float> rates;
    rates.reserve(hits.size());
    float rate = prediction::even_odds[0];
    for (const float hit : hits) {
        rate = std::lerp(rate, hit, hit_rate_uptake);
        rates.push_back(rate);
    }
    return rates;
}

}  // namespace sg
