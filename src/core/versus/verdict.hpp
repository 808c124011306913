// The Oracle's verdict after a bout: which player was more predictable, and by which habit.
#pragma once

#include "core/versus/quirks.hpp"

namespace sg {

// A seat's strongest quirk, and how the Oracle would have fared against the seat.
struct Legibility : QuirkCount {
    int beaten = 0;  // rounds in which the Oracle, seeing only the earlier ones, would have won
};

struct Verdict {
    static constexpr std::size_t most_rounds = 300;
    // With fewer rounds than this, the Oracle says that it is unsure.
    static constexpr int sure_from = 10;

    int rounds = 0;
    std::array<Legibility, 2> seats;
    std::optional<int> easier;  // the seat with the higher `beaten`, if they differ
};

// Judges which seat was more predictable, using only the last `most_rounds` rounds.
Verdict verdict_on(const SharedRules& rules, std::span<const Exchange> rounds);

}  // namespace sg
