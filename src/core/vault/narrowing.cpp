#include "core/vault/narrowing.hpp"

#include <algorithm>

namespace sg {

std::vector<Stretch> narrowed(std::span<const Stretch> possible, int guess, Answer answer, int most_lies) {
    if (answer == Answer::TimedOut) return {possible.begin(), possible.end()};
    std::vector<Stretch> left;
    const auto keep = [&](Range range, int lies) {
        if (range.size() > 0 && lies <= most_lies) left.push_back({range, lies});
    };
    for (const auto& [range, lies] : possible) {
        if (answer == Answer::Hit) {
            if (range.contains(guess)) keep({guess, guess}, lies);
            continue;
        }
        keep({range.low, std::min(range.high, guess - 1)}, lies + (answer == Answer::Higher ? 1 : 0));
        keep({std::max(range.low, guess + 1), range.high}, lies + (answer == Answer::Lower ? 1 : 0));
    }
    return left;
}

int count_of(std::span<const Stretch> possible) {
    int count = 0;
    for (const Stretch& stretch : possible) count += stretch.range.size();
    return count;
}

}  // namespace sg
