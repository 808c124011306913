// The overlay's themed pieces. What they are given is only ever text: never a format or an ImGui id.
#pragma once

#include <string>
#include <vector>

#include "engine/geometry.hpp"

namespace sg {

bool put_button(const std::string& label, float width, bool chosen);
// Returns -1 or 1 if an arrow was clicked, else 0.
int put_arrows(const std::string& label, float width);
void put_slider(int& value, int low, int high);
void outline_last_item(Color color);
void put_rule();
void put_text(const std::string& text, Color color);
void put_paragraph(const std::string& text, Color color);
// The label on the left, the figure on the right.
void put_figure(const std::string& label, const std::string& figure, Color color);
// The label on the left, then two columns of figures. `color` is the second's.
void put_pair(const std::string& label, const std::string& first, const std::string& second, Color color);
void put_bar(const std::string& label, float share, const std::string& figure, Color color);
// Columns above and below zero.
void put_plot(const std::vector<float>& values, float low, float high, float lines_high);

// Sets ImGui's colours and spacing from the theme, for an output of this scale.
void apply_overlay_style(float scale);

}  // namespace sg
