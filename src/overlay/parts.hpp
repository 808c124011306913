// The overlay's text, each piece in the room that ImGui's layout gives it.
// What they are given is only ever text: never a format or an ImGui id.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/canvas.hpp"

namespace sg {

// All that ImGui's font holds. It sets figures, which may change every frame; the canvas would make a texture
// of each.
inline constexpr std::string_view figure_letters = "0123456789 %+-./×";
inline constexpr float overlay_line = 34;

// Sets ImGui's spacing from the theme. It works in stage units.
void apply_overlay_style();
// For ImGui's draw lists, as the player has asked to see it.
std::uint32_t imgui_color(const Canvas& canvas, Color color);

// The next strip of the window, from side to side.
Rect take_room(float height);
float room_left();
// An ImGui button that its caller paints. True when it is clicked.
bool press_area(int id, Rect area);

// One line, aligned in the box: smaller if it is too wide, and at the smallest size cut short.
void paint_words(Canvas& canvas, std::string_view words, Rect box, TextStyle style);
// At the right of the box. Returns its width.
float paint_figure(Canvas& canvas, const std::string& figure, Rect box, Color color);
// The label on the left, in the room that the figure leaves.
void paint_labelled(Canvas& canvas, Rect box, std::string_view label, const TextStyle& style,
                    const std::string& figure, Color color);

void put_heading(Canvas& canvas, std::string_view words, const std::string& figure = {},
                 Color color = theme::ink);
void put_figure(Canvas& canvas, std::string_view label, const std::string& figure, Color color = theme::ink);
// Wrapped. It takes room for `least_lines`, so that what follows need not move as the words change.
void put_note(Canvas& canvas, std::string_view words, Color color, int least_lines = 1);
// Fills what is left of a tab that has nothing to show yet.
void put_absence(Canvas& canvas, std::string_view icon, std::string_view words);

}  // namespace sg
