// Holds the two seats' secret picks until both have picked.
#pragma once

#include "core/versus/bout.hpp"

namespace sg {

class Picks {
public:
    // Records a pick. Returns false and changes nothing if the bout is over, the seat has already picked, or
    // the throw is spent or not in the rules.
    bool take(Bout& bout, int seat, Throw thrown) {
        if (bout.winner() || bout.picked[seat] || !bout.rules->has(thrown) || bout.spent(seat) == thrown)
            return false;
        throws_[seat] = thrown;
        bout.picked[seat] = true;
        if (!bout.picked[1 - seat]) return true;
        bout.rounds.push_back(bout.rules->exchange(throws_[0], throws_[1]));
        bout.picked = {};
        return true;
    }

private:
    std::array<Throw, 2> throws_{};
};

}  // namespace sg
