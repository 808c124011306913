// Which picture stands for a gesture, in scenes and in the overlay.
#pragma once

#include <string>

#include "core/duel/rule_set.hpp"

namespace sg {

// The player's own, or else ours of the same id, which may not exist. As the canvas names art: without
// ".svg".
inline std::string gesture_art(const Gesture& gesture) {
    return gesture.art.empty() ? "gestures/" + gesture.id : gesture.art.substr(0, gesture.art.rfind('.'));
}

}  // namespace sg
