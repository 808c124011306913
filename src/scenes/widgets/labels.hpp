// Text and icons as every screen sets them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/canvas.hpp"
#include "engine/input.hpp"

namespace sg {

constexpr TextStyle caption(Color color = theme::muted, Align align = Align::Left) {
    return {theme::small, color, align};
}
constexpr TextStyle plain(Color color = theme::ink, Align align = Align::Left) {
    return {theme::body, color, align};
}
constexpr TextStyle heavy(float size, Color color = theme::ink, Align align = Align::Left) {
    return {size, color, align, Weight::Display};
}
constexpr TextStyle neon(float size, Color color, Align align = Align::Centre) {
    return {size, color, align, Weight::Display, true};
}

constexpr TextStyle cramped(TextStyle style) {
    style.cramped = true;
    return style;
}

// A panel that calls for attention.
constexpr PanelStyle lit_panel(Color color) {
    return {theme::raised, color, theme::radius, color.faded(0.45F)};
}
// Whatever has the focus, on every screen.
inline constexpr PanelStyle focus_panel = lit_panel(theme::player);
constexpr PanelStyle solid_panel(Color color, float radius) {
    return {color, color, radius};
}

void draw_icon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Color color);
// The icon, then the text, aligned as one.
void draw_with_icon(Canvas& canvas, std::string_view icon, std::string_view text, Vec2 at,
                    const TextStyle& style);
void draw_heading(Canvas& canvas, std::string_view text);

// For players' own words: smaller if they are too wide, and at the smallest size cut short.
void draw_fitted(Canvas& canvas, std::string_view text, Vec2 at, float width, TextStyle style);

std::vector<std::string> wrapped(Canvas& canvas, std::string_view text, float width, const TextStyle& style);
// Wrapped to the area's width and centred on its height.
void draw_paragraph(Canvas& canvas, std::string_view text, Rect area, TextStyle style);

float prompt_width(Canvas& canvas, const Prompt& prompt);
void draw_prompt(Canvas& canvas, const Prompt& prompt, Vec2 centre);
// To be pressed together: side by side, ending at `right`.
void draw_prompts(Canvas& canvas, std::span<const Prompt> prompts, Vec2 right);

}  // namespace sg
