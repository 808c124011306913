// An inclusive range of integers.
#pragma once

namespace sg {

struct Range {
    int low = 1;
    int high = 100;

    constexpr int size() const { return high - low + 1; }
    constexpr int midpoint() const { return low + (high - low) / 2; }
    constexpr bool contains(int number) const { return number >= low && number <= high; }
    bool operator==(const Range&) const = default;
};

}  // namespace sg
