// Every colour, type size and spacing, shared by the scenes and the overlay.
#pragma once

#include <array>
#include <utility>

#include "engine/geometry.hpp"

namespace sg::theme {

inline constexpr Color ground = Color::hex(0x0B0820);
inline constexpr Color panel = Color::hex(0x150F38);
inline constexpr Color raised = Color::hex(0x261C5E);
inline constexpr Color edge = Color::hex(0x41358F);
inline constexpr Color ink = Color::hex(0xF4F1FF);
inline constexpr Color muted = Color::hex(0xABA2DC);
inline constexpr Color white = Color::hex(0xFFFFFF);
inline constexpr Color unchosen = Color::hex(0x9088B8);  // tint for art that is not selected

inline constexpr Color player = Color::hex(0x22E4FF);
inline constexpr Color machine = Color::hex(0xFF3DBB);
inline constexpr Color gold = Color::hex(0xFFC93C);

inline constexpr Color win = Color::hex(0x4CAF50);
inline constexpr Color loss = Color::hex(0xE53935);
inline constexpr Color draw = Color::hex(0xFF9800);
// Lighter than `win` and `loss`, so that small numbers are readable on a panel.
inline constexpr Color health = Color::hex(0x6BE37A);
inline constexpr Color harm = Color::hex(0xFF6B66);
inline constexpr Color cold = Color::hex(0x4D8DFF);

// The colours that a guest can choose. Saves hold their indexes.
inline constexpr std::array guests{player,
                                   machine,
                                   Color::hex(0x9BF04A),
                                   Color::hex(0xFF9A3C),
                                   Color::hex(0xB98CFF),
                                   Color::hex(0xFFE95E),
                                   harm,
                                   Color::hex(0x6FA8FF)};

// Replacement colours for high-contrast mode. Colours not listed are bright enough already.
inline constexpr auto high_contrast =
    std::to_array<std::pair<Color, Color>>({{ground, Color::hex(0x000000)},
                                            {panel, Color::hex(0x000000)},
                                            {raised, Color::hex(0x1E1E46)},
                                            {edge, Color::hex(0x8C8CC8)},
                                            {muted, Color::hex(0xE8E8FF)},
                                            {unchosen, Color::hex(0xC8C8DC)},
                                            {machine, Color::hex(0xFF8AD8)},
                                            {win, Color::hex(0x7DFF8A)},
                                            {loss, Color::hex(0xFF9C94)},
                                            {harm, Color::hex(0xFF9C94)},
                                            {cold, Color::hex(0x9CC2FF)}});

// Type sizes, in stage units. Capitals are two thirds as tall, so the smallest are 14 px at 1280x800.
inline constexpr float small = 22;
inline constexpr float body = 26;
inline constexpr float large = 34;
inline constexpr float heading = 48;
inline constexpr float banner = 68;
inline constexpr float logo = 132;
// How much large text enlarges a line: the most, and what any small print has room for without measuring.
inline constexpr float large_text_scale = 1.5F;
inline constexpr float modest_text_scale = 1.15F;
inline constexpr float line_spacing = 1.25F;

inline constexpr float margin = 48;
inline constexpr float gap = 16;
inline constexpr float padding = 24;
inline constexpr float radius = 14;

}  // namespace sg::theme
