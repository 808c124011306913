// A SHA-256 hash set as a block of even columns, to be compared by eye.
#pragma once

#include <string_view>

#include "engine/canvas.hpp"

namespace sg {

// Lines of `per_line` digits in groups of eight, centred on `centre`.
void draw_hash(Canvas& canvas, std::string_view hash, Vec2 centre, int per_line, Color color);

}  // namespace sg
