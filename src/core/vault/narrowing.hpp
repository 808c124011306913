// What the safe answers, and which numbers an answer leaves possible.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/vault/view.hpp"

namespace sg {

constexpr Answer true_answer(int guess, int secret) {
    if (guess == secret) return Answer::Hit;
    return secret > guess ? Answer::Higher : Answer::Lower;
}

// Returns the answer that a lying safe gives. It never lies about a correct guess.
constexpr Answer false_answer(int guess, int secret) {
    if (guess == secret) return Answer::Hit;
    return secret > guess ? Answer::Lower : Answer::Higher;
}

// Returns the range that is left after an honest answer. It is empty if no number fits.
constexpr Range narrowed(Range open, int guess, Answer answer) {
    switch (answer) {
        case Answer::Higher: return {std::max(open.low, guess + 1), open.high};
        case Answer::Lower: return {open.low, std::min(open.high, guess - 1)};
        case Answer::Hit: return {guess, guess};
        case Answer::TimedOut:
        case Answer::Pending: break;
    }
    return open;
}

// Returns the numbers that are still possible if the safe may lie up to `most_lies` times. Accepts any guess.
inline std::vector<Stretch> narrowed(std::span<const Stretch> possible, int guess, Answer answer,
                                     int most_lies) {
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

inline int count_of(std::span<const Stretch> possible) {
    int count = 0;
    for (const Stretch& stretch : possible) count += stretch.range.size();
    return count;
}

// Returns the number's position from 0 to 1, measured at the centre of its slot. A range of one number gives
// 0.5.
constexpr double position_in(Range range, int number) {
    return (number - range.low + 0.5) / range.size();
}

// Splits the range into `bins` equal parts, and returns the index of the part that holds `number`.
constexpr int bin_in(Range range, int number, int bins) {
    return (2 * (number - range.low) + 1) * bins / (2 * range.size());
}

}  // namespace sg
