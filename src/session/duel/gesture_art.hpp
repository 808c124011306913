// Which picture stands for a gesture.
#pragma once

#include <string>

#include "core/duel/rule_set.hpp"

namespace sg {

// Returns the name of the gesture's picture. This is the absolute path of the rule set's own picture if it
// has one. Otherwise it is the built-in picture for that id, which may not exist.
inline std::string gesture_art(const Gesture& gesture) {
    return gesture.art.empty() ? "gestures/" + gesture.id : gesture.art;
}

}  // namespace sg
