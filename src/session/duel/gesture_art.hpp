// Which picture stands for a gesture, in scenes and in the overlay.
#pragma once

#include <string>

#include "core/duel/rule_set.hpp"

namespace sg {

// The rule set's own drawing, or else the built-in one for that id, which may not exist. The name has no
// ".svg".
inline std::string gesture_art(const Gesture& gesture) {
    return gesture.art.empty() ? "gestures/" + gesture.id : gesture.art.substr(0, gesture.art.rfind('.'));
}

}  // namespace sg
