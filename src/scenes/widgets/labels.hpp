// Shared helpers that draw text and icons.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/input/key_caps.hpp"
#include "engine/styles.hpp"

namespace sg {

void draw_icon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Color color);
// The icon, then the text, aligned as one.
void draw_with_icon(Canvas& canvas, std::string_view icon, std::string_view text, Vec2 at,
                    const TextStyle& style);
void draw_heading(Canvas& canvas, std::string_view text);

// For text that players typed: shrinks it to fit, and at the smallest size cuts it short.
void draw_fitted(Canvas& canvas, std::string_view text, Vec2 at, float width, TextStyle style);

std::vector<std::string> wrapped(Canvas& canvas, std::string_view text, float width, const TextStyle& style);
// Wrapped to the area's width and centred on its height.
void draw_paragraph(Canvas& canvas, std::string_view text, Rect area, TextStyle style);

}  // namespace sg
