// A computer's throws in a bout. Each follows from the seed and the rounds before it, so a resumed bout is
// the same.
#pragma once

#include "core/opponents/opponent.hpp"
#include "core/versus/bout.hpp"

namespace sg {

class ComputerSeat {
public:
    // Two computers of one mind would draw for ever, so after this many they throw at random.
    static constexpr int draws_before_chance = 3;

    ComputerSeat(const Bout& bout, int seat, std::uint64_t seed);

    Throw next_throw(const Bout& bout);

private:
    std::unique_ptr<Opponent> opponent_;
    int seat_;
    std::uint64_t seed_;
    std::size_t rounds_seen_ = 0;
};

}  // namespace sg
