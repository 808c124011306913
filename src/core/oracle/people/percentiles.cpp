#include "core/oracle/people/percentiles.hpp"

#include <algorithm>
#include <cmath>

#include "core/oracle/people/fitted_text.hpp"

namespace sg::prediction {
namespace {

// Returns the fraction of players below `rate`. Ties, which are common in short games, take the middle rank.
float share_below(const PercentileRow& row, float rate) {
    constexpr float rounding = 1e-4F;
    const auto below = std::ranges::lower_bound(row, rate - rounding) - row.begin();
    const auto up_to = std::ranges::upper_bound(row, rate + rounding) - row.begin();
    const auto last = static_cast<float>(row.size() - 1);
    if (up_to == 0) return 0;
    if (below == std::ssize(row)) return 1;
    if (up_to > below) return static_cast<float>(below + up_to - 1) / 2 / last;
    return (static_cast<float>(below - 1) + (rate - row[below - 1]) / (row[below] - row[below - 1])) / last;
}

}  // namespace

std::string percentile_row_name(std::size_t row) {
    return "rounds:" + std::to_string(ranked_lengths[row]);
}

Percentiles parse_percentiles(std::string_view text) {
    const FittedRows rows(text);
    Percentiles table{};
    for (std::size_t row = 0; row < table.size(); ++row) rows.read(percentile_row_name(row), table[row]);
    return table;
}

const Percentiles& shipped_percentiles() {
    static const Percentiles table = parse_percentiles(shipped_percentiles_text());
    return table;
}

int percent_easier(const Percentiles& table, int rounds, float hit_rate) {
    rounds = std::clamp(rounds, ranked_lengths.front(), ranked_lengths.back());
    std::size_t longer = 1;
    while (ranked_lengths[longer] < rounds) ++longer;
    const int from = ranked_lengths[longer - 1];
    const float along = static_cast<float>(rounds - from) / static_cast<float>(ranked_lengths[longer] - from);
    const float below =
        std::lerp(share_below(table[longer - 1], hit_rate), share_below(table[longer], hit_rate), along);
    return static_cast<int>(std::lround(100 * (1 - below)));
}

}  // namespace sg::prediction
