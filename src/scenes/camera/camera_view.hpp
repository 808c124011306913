// The camera's mirrored picture, with the hand's skeleton, the live reading, and a sign that it is on.
#pragma once

#include "core/duel/rule_set.hpp"
#include "scenes/screen.hpp"

namespace sg {

// The gesture that this hand shape stands for, if these rules have it.
std::optional<Throw> throw_shown(HandShape shape, const RuleSet& rules);

void draw_camera_view(Canvas& canvas, const Context& context, Rect area);

}  // namespace sg
