// Which picture stands for a gesture, in scenes and in the overlay.
#pragma once

#include <string>

#include "core/duel/rule_set.hpp"

namespace sg {

// Returns the name of the gesture's picture, without ".svg". This is the rule set's own picture if it has
// one. Otherwise it is the built-in picture for that id, which may not exist.
inline std::string gesture_art(const Gesture& gesture) {
    return gesture.art.empty() ? "gestures/" + gesture.id : gesture.art.substr(0, gesture.art.rfind('.'));
}

}  // namespace sg
