// What a rival says before a round. Unlike a Reading, the player sees it before they throw.
#pragma once

#include <string_view>

#include "core/duel/throw.hpp"

namespace sg {

struct Taunt {
    std::string_view id;        // names a catalogue entry under `taunt`
    Throw about = Throw::Rock;  // fills the entry's {throw}, if it has one
};

}  // namespace sg
