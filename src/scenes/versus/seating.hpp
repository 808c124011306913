// Which controller belongs to which seat when two people play.
#pragma once

#include <array>
#include <optional>

#include "engine/input/input.hpp"

namespace sg {

struct Seating {
    std::array<std::optional<Controller>, 2> seats;

    // True if each seat has its own controller. If not, the two players share one device.
    bool both_seated() const { return seats[0] && seats[1]; }

    std::optional<int> seat_of(Controller controller) const {
        for (const int seat : {0, 1})
            if (seats[seat] == controller) return seat;
        return std::nullopt;
    }
};

}  // namespace sg
