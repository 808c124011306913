#include "core/oracle/readability.hpp"

#include <numeric>

#include "core/oracle/open_oracle.hpp"
#include "core/oracle/oracle.hpp"
#include "core/oracle/people/percentiles.hpp"

namespace sg {
namespace {

// Smoothing factor of the chart's exponential moving average.
constexpr float hit_rate_smoothing = 0.06F;

}  // namespace

Readability measure_readability(std::span<const Exchange> rounds, const SharedRules& rules) {
    if (rounds.empty()) return {};
    rounds = rounds.last(std::min<std::size_t>(rounds.size(), prediction::ranked_lengths.back()));
    const bool classic = rules->plays_as_classic();
    Readability result{classic ? hits_of(Oracle(), rounds) : hits_of(OpenOracle(rules), rounds)};
    const int count = static_cast<int>(rounds.size());
    result.hit_rate =
        std::accumulate(result.hits.begin(), result.hits.end(), 0.0F) / static_cast<float>(count);
    if (classic && count >= Readability::fewest_ranked_rounds)
        result.harder_than =
            prediction::percent_easier(prediction::shipped_percentiles(), count, result.hit_rate);
    return result;
}

std::vector<float> moving_hit_rate(std::span<const float> hits, float chance) {
    std::vector<float> rates;
    rates.reserve(hits.size());
    float rate = chance;
    for (const float hit : hits) {
        rate = std::lerp(rate, hit, hit_rate_smoothing);
        rates.push_back(rate);
    }
    return rates;
}

}  // namespace sg
