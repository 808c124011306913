// Draws a prompt as a picture of its key or button.
#pragma once

#include <span>

#include "engine/canvas.hpp"
#include "engine/input/input.hpp"

namespace sg {

inline constexpr float prompt_height = 32;

float prompt_width(Canvas& canvas, const Prompt& prompt);
void draw_prompt(Canvas& canvas, const Prompt& prompt, Vec2 centre);
// Draws keys or buttons that are pressed together, joined by plus signs. The row ends at `right`.
void draw_prompts(Canvas& canvas, std::span<const Prompt> prompts, Vec2 right);

}  // namespace sg
