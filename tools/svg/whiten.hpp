// Turns a drawing in any colours into white and greys, so that the game's tint shows on its dark ground.
#pragma once

#include "svg/renderers.hpp"

namespace sg {

// A dark shape with a dark edge is inverted, as icon sets draw in black. Dark details on a light shape stay.
void whiten(std::span<SvgPixel> square);

}  // namespace sg
