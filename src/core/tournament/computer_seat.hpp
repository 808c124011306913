// A computer's throws in a bout. They depend only on the seed and the earlier rounds, so a bout can be
// resumed.
#pragma once

#include "core/opponents/opponent.hpp"
#include "core/versus/bout.hpp"

namespace sg {

class ComputerSeat {
public:
    // Two identical computers could draw for ever, so after this many draws they throw at random.
    static constexpr int draws_before_random = 3;

    ComputerSeat(const Bout& bout, int seat, std::uint64_t seed);

    Throw next_throw(const Bout& bout);

private:
    std::unique_ptr<Opponent> opponent_;
    int seat_;
    std::uint64_t seed_;
    std::size_t rounds_seen_ = 0;
};

}  // namespace sg
