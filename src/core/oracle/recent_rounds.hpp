// The last thousand rounds, newest first, in fixed memory.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/duel/throw.hpp"

namespace sg::prediction {

class RecentRounds {
public:
    static constexpr int capacity = 1000;
    // Padded to a multiple of the vector size, so that loops over a column vectorise.
    using Column = std::array<std::uint8_t, 1024>;

    void add(Exchange throws) {
        push(player_, throws.player);
        push(machine_, throws.machine);
        size_ = std::min(size_ + 1, capacity);
    }

    int size() const { return size_; }
    // These return each side's throws. Element 0 is the last round.
    const Column& player() const { return player_; }
    const Column& machine() const { return machine_; }
    Exchange round(int ago) const { return {all_throws[player_[ago]], all_throws[machine_[ago]]}; }

    std::vector<Exchange> oldest_first() const {
        std::vector<Exchange> rounds(size_);
        for (int ago = 0; ago < size_; ++ago) rounds[size_ - 1 - ago] = round(ago);
        return rounds;
    }

private:
    // Inserts at the front by shifting the whole column. Moving 1 KB is cheap, and simpler to read than a
    // ring buffer.
    static void push(Column& column, Throw thrown) {
        std::copy_backward(column.begin(), column.end() - 1, column.end());
        column[0] = static_cast<std::uint8_t>(thrown);
    }

    Column player_{};
    Column machine_{};
    int size_ = 0;
};

}  // namespace sg::prediction
