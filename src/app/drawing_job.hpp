// Draws a player's SVG file while the frames go on. Each port implements it.
#pragma once

#include <functional>
#include <optional>

#include "store/rules/drawing.hpp"

namespace sg {

// Call it each frame until it returns the drawing, or throws as draw_player_art does. Destroying it stops the
// work.
using DrawingJob = std::function<std::optional<Drawing>()>;

DrawingJob start_drawing(const std::filesystem::path& file);

}  // namespace sg
