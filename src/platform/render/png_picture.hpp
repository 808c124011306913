// Draws a picture away from the window, so that it is the same at every window size.
#pragma once

#include <string>

#include "platform/render/sdl_canvas.hpp"

namespace sg {

// Returns the bytes of a PNG of `area`, at two pixels a stage unit. Throws std::runtime_error on failure.
std::string png_picture(const SdlCanvas& like, Rect area, const Painter& paint);

}  // namespace sg
