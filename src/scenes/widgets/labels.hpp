// Shared helpers that draw text and icons.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/input/key_caps.hpp"
#include "engine/styles.hpp"

namespace sg {

void draw_icon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Color color);
// Draws the icon and then the text, aligned as one unit.
void draw_with_icon(Canvas& canvas, std::string_view icon, std::string_view text, Vec2 at,
                    const TextStyle& style);
void draw_heading(Canvas& canvas, std::string_view text);

// Draws text shrunk to fit `width`, for text that players typed. If it is still too wide at the smallest
// size, cuts it short.
void draw_fitted(Canvas& canvas, std::string_view text, Vec2 at, float width, TextStyle style);

std::vector<std::string> wrapped(Canvas& canvas, std::string_view text, float width, const TextStyle& style);
// Draws text wrapped to the area's width and centred vertically. Large text grows as far as the area allows.
void draw_paragraph(Canvas& canvas, std::string_view text, Rect area, TextStyle style);

}  // namespace sg
