// Gives ImGui the game's colours and spacing.
#pragma once

#include <imgui.h>

#include "engine/look.hpp"

namespace sg {

// `unit` is as in OverlayLayout.
void apply_overlay_style(const Look& look, float unit, bool touch);
ImVec4 imgui_color(const Look& look, Color color);

}  // namespace sg
