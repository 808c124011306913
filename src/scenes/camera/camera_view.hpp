// Draws the camera's mirrored picture, the hand's skeleton, the recognised shape and a "camera on" sign.
#pragma once

#include "core/duel/rule_set.hpp"
#include "scenes/screen.hpp"

namespace sg {

// Returns the gesture that this hand shape stands for, if these rules have it.
std::optional<Throw> throw_shown(HandShape shape, const RuleSet& rules);

// With `hand_resting`, it asks the player to move in place of naming the shape.
void draw_camera_view(Canvas& canvas, const Context& context, Rect area, bool hand_resting = false);

}  // namespace sg
