#include "core/vault/solvers/runner.hpp"

#include <algorithm>
#include <numeric>

namespace sg {
namespace {

// Returns the reach with one more guess. `if_higher` and `if_lower` are the reaches after each answer, and
// `if_lower` is null if that answer loses. A smaller open range is never harder, so the guess to take is the
// highest that still allows a win after "lower".
std::vector<int> reach_with_one_more(const std::vector<int>& if_higher, const std::vector<int>* if_lower,
                                     int step) {
    const int last = static_cast<int>(if_higher.size()) - 1;
    std::vector<int> reach(if_higher.size());
    for (int low = 0; low <= last; ++low) {
        const int guess = if_lower == nullptr ? low : (*if_lower)[std::max(0, low - step)] + step + 1;
        const int fled_high = if_higher[std::min(last, guess + 1 + step)];
        reach[low] = fled_high == last ? last : fled_high - step;
    }
    return reach;
}

}  // namespace

RunnerTable::RunnerTable(Range range, int step, int trips) : range_(range), reaches_(std::max(1, trips)) {
    Reach one_guess(range.size());
    std::iota(one_guess.begin(), one_guess.end(), 0);
    for (std::size_t spare_trips = 0; spare_trips < reaches_.size(); ++spare_trips) {
        std::vector<Reach>& by_guesses = reaches_[spare_trips];
        by_guesses.push_back(one_guess);
        while (by_guesses.back().front() < range.size() - 1) {
            const Reach* if_lower = trips == 0 ? &by_guesses.back() : nullptr;
            // Fewer trips never need fewer guesses, so their list is at least as long as this one.
            if (spare_trips > 0) if_lower = &reaches_[spare_trips - 1][by_guesses.size() - 1];
            by_guesses.push_back(reach_with_one_more(by_guesses.back(), if_lower, step));
        }
    }
}

int RunnerTable::needs(Range open, int trips_left) const {
    const std::vector<Reach>& by_guesses = reaches_[std::max(1, trips_left) - 1];
    const auto enough = std::ranges::partition_point(by_guesses, [&](const Reach& reach) {
        return reach[open.low - range_.low] < open.high - range_.low;
    });
    return static_cast<int>(enough - by_guesses.begin()) + 1;
}

}  // namespace sg
