// The parts of --trace that describe the session and the touch screen.
#pragma once

#include <string>

#include "scenes/touch/touch_screen.hpp"
#include "session/session.hpp"

namespace sg {

// Pairs of key=value, each after a space.
std::string trace_of(Session& session);
// A line that gives the place of the stage and the centre of each key, in window units.
std::string trace_of(const TouchScreen& touch, float pixel_ratio);

}  // namespace sg
